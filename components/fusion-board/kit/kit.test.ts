import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import { stageWith } from '../../../party/fusion/rules/testing/fixtures.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { labels, openGame, rendered, tapSwap } from '../testing/screen.ts';

const STARTER = {
  gold: 120,
  gems: 10,
  energy: 50,
  revive: 1,
  shuffle: 2,
  undo: 1,
  hint: 1,
  turbo: 1,
};

async function play(stage = {}, { starter = STARTER, isStill = true, ...opening } = {}) {
  await reduceMotion(isStill);
  const fusion = { stages: [stageWith(stage)], energy: { starter }, ad: { shortestMs: 0 } };
  const visit = await openGame({ config: { fusion }, ...opening });
  const { element, game, analytics } = visit;
  const one = (selector) => queryAll(element, selector)[0];
  const view = () => game.run.frame.view;
  game.play(1);
  await until(() => one('.booster') && one('[role="gridcell"]'));
  // A game moves the focus only once the visitor has used it.
  one('[role="gridcell"][tabindex="0"]').focus();
  await sendKeys({ press: 'Shift' });
  return {
    ...visit,
    one,
    view,
    booster: (name) => one(`.booster[value="${name}"]`),
    text: (selector) => queryAll(element, selector).map(textOf).join(' '),
    told: (...names) => analytics.filter(({ name }) => names.includes(name)),
    async swap() {
      const { turn, board } = view();
      tapSwap(element, legalSwaps(board)[0]);
      await until(() => view().turn > turn);
      await rendered();
    },
  };
}

describe('05 Gameplay A', () => {
  it('Boosters: a tap is shown at once, a double tap is one use, and a ring counts the cooldown', async () => {
    const { booster, text, view, told, host, game, one } = await play();
    expect(text('.booster')).to.equal(
      'Reviver 1 Restam: 1 Embaralhar 2 Restam: 2 Misturar Custa 140 Ouro',
    );
    booster('shuffle').click();
    booster('shuffle').click();
    await one('fusion-kit').updateComplete;
    expect([textOf(booster('shuffle')), view().turn]).to.eql(['Embaralhar 1 Restam: 1', 0]);

    await until(() => view().turn === 1 && one('.cooling:not(.sent) .ring'));
    expect(textOf(booster('shuffle'))).to.contain('Pronto em 5 s');
    await host.advance(5000);
    await until(() => !one('.booster .ring'));
    expect(game.me.items.shuffle).to.equal(1);
    expect(told('booster_used')).to.eql([{ name: 'booster_used', stage: 1, booster: 'shuffle' }]);
  });

  it('Boosters: currency is spent only after a confirmation, which says what is lacking', async () => {
    const { booster, one, text, element, game, view } = await play(
      {},
      { starter: { gold: 120, energy: 5 } },
    );
    booster('remix').click();
    await until(() => one('.confirmation'));
    expect(text('.confirmation')).to.contain('Você precisa de mais 20 Ouro.');
    expect(button(element, 'Usar por 140 Ouro').disabled).to.equal(true);
    await sendKeys({ press: 'Escape' });
    await until(() => !one('.confirmation') && booster('remix').matches(':focus'));

    booster('shuffle').click();
    await until(() => one('.confirmation'));
    expect([game.me.balances.gold, view().turn]).to.eql([120, 0]);
    await press(element, 'Usar por 100 Ouro');
    await until(() => view().turn === 1 && game.me.balances.gold === 20);
  });

  it('Boosters: one that cannot be used says why, and is kept', async () => {
    const { booster, text, game, host } = await play();
    booster('revive').click();
    await until(() => text('.note').includes('Guarde para quando'));
    await game.command({
      type: 'booster.use',
      runId: game.run.frame.runId,
      booster: 'shuffle',
      turn: 7,
    });
    booster('remix').click();
    await until(() => text('.confirmation'));
    await press(game.game, 'Agora não');
    await until(() => text('.note').includes('Não custou nada'));
    host.cutSockets();
    await until(() => !game.run.isOnline);
    booster('shuffle').click();
    await until(() => text('.note').includes('Sem conexão'));
    expect((await game.game.client.me()).value.items).to.include({ revive: 1, shuffle: 2 });
  });
});

describe('06 Gameplay B', () => {
  it('Desfazer and Dica: they act on the board, and each is reported once', async () => {
    const { booster, swap, element, view, told, one } = await play({ kit: 'b' }, { width: 300 });
    const [moves, before] = [record(element, 'fusion-move'), labels(element)];
    await swap();
    booster('undo').click();
    await until(
      () => labels(element).join() === before.join() && view().turn === 2 && !one('.sent'),
    );
    booster('hint').click();
    await until(() => view().hint);
    expect(moves).to.have.length(1);
    expect(told('undo_used', 'hint_used').map(({ name }) => name)).to.eql([
      'undo_used',
      'hint_used',
    ]);
  });

  it('Turbo: its time runs on the server, and its start and end are reported, even from home', async () => {
    const { booster, host, told, game } = await play({ kit: 'b' });
    booster('turbo').click();
    await until(() => textOf(booster('turbo')) === 'Turbo Turbo ligado 10:00');
    await host.advance(3000);
    await until(() => textOf(booster('turbo')).endsWith('9:57'));
    game.go('home');
    await rendered();
    await host.advance(10 * MINUTE_MS);
    expect(told('turbo_start', 'turbo_end').map(({ name }) => name)).to.eql([
      'turbo_start',
      'turbo_end',
    ]);
  });

  it('Tooltips curtos: a mouse, the focus or a long press shows one, and the long press spends nothing', async () => {
    const { booster, text, host, one } = await play({ kit: 'b' });
    const tip = () => text('[role="tooltip"]:not([hidden])');
    const point = (name, type, pointerType) =>
      booster(name).dispatchEvent(new PointerEvent(type, { pointerType }));
    point('undo', 'pointerenter', 'mouse');
    await until(() => tip() === 'Desfazer Volta a sua última jogada.');
    booster('hint').focus();
    await sendKeys({ press: 'Tab' });
    await until(() => tip().startsWith('Misturar'));

    point('hint', 'pointerdown', 'touch');
    await host.advance(500);
    await until(() => tip() === 'Dica Mostra uma boa jogada.');
    booster('hint').dispatchEvent(new MouseEvent('click', { detail: 1 }));
    await one('fusion-kit').updateComplete;
    expect([tip(), textOf(booster('hint'))]).to.eql(['', 'Dica 1 Restam: 1']);
  });
});

describe('08 Derrota', () => {
  async function lose(opening = {}) {
    const table = await play(
      { moves: 1, goals: [{ type: 'collect', element: 'fire', target: 99 }] },
      opening,
    );
    await table.swap();
    await until(() => button(table.element, 'Desistir'));
    return table;
  }

  it('Mensagem clara de por que perdeu: the reason, what was missing and the next drops', async () => {
    const { text, view, one, told } = await lose();
    const missing = 99 - view().goals[0].done;
    expect(text('fusion-defeat'))
      .to.contain('Derrota')
      .and.contain('Suas jogadas acabaram.')
      .and.contain(`Junte ${missing} de Fogo`);
    expect(one('fusion-defeat').shadowRoot.querySelectorAll('.drops .icon')).to.have.length(8);
    expect(text('fusion-defeat')).not.to.contain('vídeo');
    expect(told('defeat_open')).to.eql([{ name: 'defeat_open', stage: 1, reason: 'out-of-moves' }]);
  });

  it('Continue and Limite: an item, then a confirmed price, and then no more', async () => {
    const { element, guest, view, swap, one, told, text } = await lose();
    const paid = async () =>
      (await guest.ledger())
        .filter(({ reason }) => reason === 'booster.use')
        .map(({ asset, amount }) => `${amount} ${asset}`);
    const goOn = async () => {
      await until(() => view().movesLeft === 3 && !one('fusion-defeat'));
      await until(() => one('[role="gridcell"]:focus'));
      for (let move = 0; move < 3; move++) await swap();
    };
    await press(element, '+3 jogadas 1 Reviver');
    await goOn();
    await press(element, '+3 jogadas 8 Gemas');
    expect(await paid()).to.eql(['-1 revive']);
    await press(element, 'Confirmar 8 Gemas');
    await goOn();
    await until(() => text('fusion-defeat').includes('já usou todas as continuações'));
    expect(await paid()).to.eql(['-1 revive', '-8 gems']);
    expect(told('continue_accept')).to.have.length(2);
  });

  it('Continue: a video, where the page has one, costs nothing else', async () => {
    const ads = { show: async () => 'viewed' };
    const { element, game, view } = await lose({ properties: { ads } });
    await press(element, '+3 com um vídeo');
    await until(() => view().movesLeft === 3);
    expect([game.me.items.revive, game.me.balances.gems]).to.eql([1, 10]);
  });

  it('Desistir: it ends the run once, and another attempt shows and takes its energy', async () => {
    const { element, game, told } = await lose();
    const [ends, { runId }] = [record(element, 'fusion-end'), game.run.frame];
    await press(element, 'Desistir');
    await press(element, 'Tentar de novo 5 Energia');
    await until(() => game.run.frame.runId !== runId);
    expect([ends.map(({ result }) => result), game.me.balances.energy]).to.eql([['lost'], 40]);
    expect(
      told('level_start', 'move_made', 'defeat_open', 'give_up', 'level_end').map(
        ({ name }) => name,
      ),
    ).to.eql(['level_start', 'move_made', 'defeat_open', 'level_end', 'give_up', 'level_start']);
  });
});

describe("the run's connection", () => {
  it('resumes on the right board when it is lost in mid-cascade, and tells the move once', async () => {
    const { element, game, host, swap, view, transport } = await play({}, { isStill: false });
    const moves = record(element, 'fusion-move');
    await swap();
    const told = view();
    host.cutSockets();
    await until(() => !game.run.isOnline);
    await host.advance(10_000);
    await until(() => game.run.isOnline && game.run.frame.steps.length === 0);
    expect([view(), moves.length]).to.eql([told, 1]);

    const tab = await mount('fusion-board', { transport });
    await until(() => labels(tab).length > 0 && labels(tab).join() === labels(element).join());
  });

  it('moves to a second tab, and the first says so and can take it back', async () => {
    const { element, game, transport } = await play();
    const tab = await mount('fusion-board', { transport });
    await until(() => textOf(element).includes('Em outra aba'));
    await press(element, 'Jogar aqui');
    await until(() => game.run.isOnline && textOf(tab).includes('Em outra aba'));
    expect(game.run.isReplaced).to.equal(false);
  });
});
