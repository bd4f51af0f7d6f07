import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { VIP_CARDS } from '../../../party/arena/rules/cards.ts';
import { A, A_WINS, B, GOALLESS, Table } from '../../../party/arena/testing/table.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  until,
} from '../../core/testing/dom.ts';
import { playable, read, shows, STACKS } from '../testing/players.ts';
import '../testing/staged-match.ts';

async function stage(view, { earlier, width = 375, height = 560 } = {}) {
  const root = await mount('staged-match', { view, earlier }, width);
  root.style.height = `${height}px`;
  await until(() => read(root, 'arena-scoreboard'));
  return root;
}

const plays = (root) => record(root.shadowRoot, 'card-play');
const announced = (root) => read(root, '.screen > [role=status]');

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

async function drag(from, to) {
  await sendMouse({ type: 'move', position: middleOf(from) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: middleOf(to) });
  await sendMouse({ type: 'up' });
}

describe('the hand', () => {
  it('offers only the stacks that hold cards, and only on your move', async () => {
    const table = new Table().play('cl cc cr ll');
    expect(playable(await stage(table.view(A)))).to.eql(['Esquerda', 'Direita']);
    expect(playable(await stage(table.view(B)))).to.eql([]);
  });

  it('names a stack by its direction alone, and describes its count', async () => {
    const root = await stage(new Table().play('cl cc cr ll r').view(A));
    const counts = STACKS.map((name) => button(root, name).ariaDescribedByElements[0].textContent);
    expect(counts).to.eql(['3 cartas', 'Nenhuma carta', '2 cartas']);
  });

  it('plays the last stack tapped, and only when that is confirmed', async () => {
    const root = await stage(new Table().view(A));
    const played = plays(root);
    expect(button(root, 'Jogar carta').disabled).to.equal(true);
    for (const name of ['Centro', 'Direita', 'Direita']) {
      await sendMouse({ type: 'click', position: middleOf(button(root, name)) });
    }
    expect(played).to.eql([]);
    await press(root, 'Jogar carta');
    expect(played).to.eql([{ card: 'right', price: undefined }]);
  });

  it('plays a card dropped on the pitch, and not one dropped on the desk', async () => {
    const root = await stage(new Table().view(A));
    const played = plays(root);
    await drag(button(root, 'Centro'), button(root, 'Direita'));
    expect(played).to.eql([]);
    await drag(button(root, 'Esquerda'), queryAll(root, 'arena-pitch')[0]);
    expect(played).to.eql([{ card: 'left', price: undefined }]);
  });

  it('is played with an arrow and Enter, and keeps those arrows from the page', async () => {
    const root = await stage(new Table().view(A));
    const [played, leaked] = [plays(root), []];
    root.addEventListener('keydown', ({ key }) => leaked.push(key));
    button(root, 'Esquerda').focus();
    await sendKeys({ press: 'ArrowUp' });
    await sendKeys({ press: 'Enter' });
    expect(played).to.eql([{ card: 'center', price: undefined }]);
    expect(leaked).not.to.include('ArrowUp');
  });
});

describe('a reveal', () => {
  function kick(cards, seat = A) {
    const table = new Table().grant(A, ...VIP_CARDS).grant(B, ...VIP_CARDS);
    const earlier = table.play(cards.slice(0, -1)).view(seat);
    return stage(table.play(cards.slice(-1)).view(seat), { earlier });
  }

  it('holds the score back, but neither the next move nor the announcement', async () => {
    const root = await kick('lr', B);
    await shows(root, 'Vai pra bola…');
    expect(read(root, 'arena-scoreboard')).to.include('Você 0, Rival 0.');
    expect(playable(root)).to.eql(STACKS);
    expect(announced(root)).to.include('Gol do rival. Você 0, Rival 1.');
  });

  it('is skipped by a tap', async () => {
    const root = await kick('lr');
    await shows(root, 'Vai pra bola…');
    root.earlier = undefined;
    queryAll(root, 'arena-pitch')[0].click();
    await until(() => read(root, 'arena-prompt').includes('O rival escolhe o chute…'));
    expect(read(root, 'arena-scoreboard')).to.include('Você 1, Rival 0.');
  });

  for (const [cards, word, sentence] of [
    ['lr', 'GOL!', 'Chute: Esquerda. Defesa: Direita. Gol seu! Você 1, Rival 0.'],
    ['cc', 'DEFESA!', 'Chute: Centro. Defesa: Centro. O rival defendeu. Você 0, Rival 0.'],
    ['GW', 'VALE 2!', 'Chute: Gol de Ouro. Defesa: Super Muralha. Gol seu! Vale 2. Você 2'],
    ['lW', 'MURALHA!', 'Chute: Esquerda. Defesa: Super Muralha. O rival defendeu.'],
    ['rNr', 'DEFESA!', 'Chute: Direita. Defesa: Direita (Visão Noturna). O rival defendeu.'],
  ]) {
    it(`with reduced motion, says at once: ${sentence}`, async () => {
      await reduceMotion();
      const root = await kick(cards);
      await until(() => announced(root).includes('Chute'));
      expect(announced(root)).to.include(sentence);
      expect(read(root, '.headline text')).to.equal(word);
      expect(read(root, 'ol li')).to.include(sentence.split('. ')[1]);
    });
  }
});

describe('the match screen', () => {
  it("shows the opponent's remaining cards", async () => {
    const root = await stage(new Table().play('lc cr').view(A));
    expect(read(root, 'arena-rival-hand')).to.equal(
      '4 Esquerda : 4 cartas 1 Centro : 1 carta 3 Direita : 3 cartas',
    );
  });

  it('marks five kicks each, and in sudden death only the pairs begun', async () => {
    const markers = async (cards) =>
      queryAll(await stage(new Table().play(cards).view(A)), '.marker').map(
        ({ classList }) => classList[1] ?? '-',
      );
    expect((await markers('lr cc ll')).join(' ')).to.equal('goal saved - - - saved - - - -');
    expect((await markers(`${GOALLESS} lr cl rr`)).join(' ')).to.equal('goal saved goal -');
  });

  it('opens the log in a dialog on a phone', async () => {
    await reduceMotion();
    const root = await stage(new Table().play('lr cc').view(A));
    await press(root, 'Lances');
    await until(() => read(root, 'vira-dialog').includes('Você defendeu!'));
  });

  for (const [table, seat, words] of [
    [new Table().play(GOALLESS), A, 'Pênalti de Ouro · cartas novas. Sua vez de chutar!'],
    [new Table().play(A_WINS), A, 'VITÓRIA! Você venceu nos pênaltis!'],
    [new Table().play(A_WINS), B, 'DERROTA Não foi desta vez.'],
    [new Table({ suddenDeathPairs: 1 }).play(`${GOALLESS} ll cc`), A, 'EMPATE'],
    [new Table({ forfeitOnDisconnect: true }).play('ll').leave(B).timeOut(), A, 'abandonou'],
    [new Table({ arrivals: [A] }).timeOut(), A, 'ANULADA'],
  ]) {
    it(`announces "${words}"`, async () => {
      expect(announced(await stage(table.view(seat)))).to.include(words);
    });
  }

  for (const [width, height] of [
    [300, 520],
    [360, 560],
    [768, 520],
    [1280, 720],
  ]) {
    it(`keeps the hands, the clock and the buttons in sight at ${width} by ${height}`, async () => {
      const root = await stage(new Table().play('lc cr').view(A), { width, height });
      const frame = root.getBoundingClientRect();
      const parts = queryAll(root, 'arena-clock, arena-rival-hand, button, .scene');
      const strays = parts.filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const inside = left >= frame.left && right <= frame.right + 1;
        return part.checkVisibility() && !(inside && top >= frame.top && bottom <= frame.bottom);
      });
      expect(strays.map(({ localName }) => localName)).to.eql([]);
      expect(queryAll(root, 'arena-log')[0].checkVisibility()).to.equal(width >= 700);
    });
  }
});
