import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { A, A_WINS, B, Table } from '../../../party/arena/testing/table.ts';
import { configure, testArcade } from '../../../party/testing/arcade.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  until,
} from '../../core/testing/dom.ts';
import { pair, playable, playCard, read, shows } from '../testing/players.ts';
import { stagedPurse } from '../testing/staged-match.ts';

async function stage(view, purse = stagedPurse()) {
  const root = await mount('staged-match', { view, purse }, 360);
  root.style.height = '560px';
  await until(() => read(root, 'arena-scoreboard'));
  return root;
}

const defending = () => new Table().play('l').view(B);
const tile = (root, name) =>
  until(() => button(root, name)?.ariaDisabled === 'false' && button(root, name));

describe('the VIP row', () => {
  beforeEach(() => reduceMotion());

  it('asks before a debit, by keyboard too, with the hand and the clock in sight', async () => {
    const root = await stage(defending());
    const played = record(root.shadowRoot, 'card-play');
    (await tile(root, 'Visão Noturna')).focus();
    await sendKeys({ press: 'Enter' });
    await until(() => button(root, 'Usar por 100')?.matches(':focus'));
    expect(played).to.eql([]);

    const box = root.getBoundingClientRect();
    for (const part of queryAll(root, 'arena-clock, arena-hand, arena-vip-row, .pay')) {
      const { top, bottom } = part.getBoundingClientRect();
      expect(top >= box.top && bottom <= box.bottom, part.localName).to.equal(true);
    }
    await sendKeys({ press: 'Enter' });
    expect(played).to.eql([{ card: 'night-vision', price: 100 }]);
  });

  it('names no price for a card that is held', async () => {
    const root = await stage(defending());
    const played = record(root.shadowRoot, 'card-play');
    await playCard(root, 'Super Muralha');
    expect(played).to.eql([{ card: 'super-wall', price: undefined }]);
  });

  for (const [reason, card, table, seat] of [
    ['Só na sua vez de defender.', 'Super Muralha', new Table(), A],
    ['Espere a sua vez.', 'Super Muralha', new Table(), B],
    ['Falta $VIRA para comprar. Saldo: 300.', 'Gol de Ouro', new Table(), A],
    ['Você já usou', 'Super Muralha', new Table().grant(B, 'super-wall').play('lW ll l'), B],
    [
      'O vencedor já está definido.',
      'Super Muralha',
      new Table().play('lc ll lc ll cl cc rl rr r'),
      B,
    ],
  ]) {
    it(`says why a card cannot be played: ${reason}`, async () => {
      const root = await stage(table.view(seat));
      await press(root, card);
      await until(() => read(root, 'arena-prompt').includes(reason));
      expect(button(root, 'Jogar carta').disabled).to.equal(true);
    });
  }

  for (const [wallStopsGoldenGoal, wall, goal] of [
    [false, 'Defende tudo, menos Gol de Ouro.', 'Gol garantido'],
    [true, 'Defende em qualquer canto.', 'Só a Muralha defende.'],
  ]) {
    it(`says before the sale which card beats the other: ${wall}`, async () => {
      const ruled = (view) => ({ ...view, config: { ...view.config, wallStopsGoldenGoal } });
      const root = await stage(ruled(defending()));
      await press(root, 'Super Muralha');
      await until(() => read(root, 'arena-prompt').includes(wall));
      const rich = { ...stagedPurse(), items: { 'golden-goal': 1 } };
      const kicker = await stage(ruled(new Table().view(A)), rich);
      await until(() => read(kicker, '#about-golden-goal').includes(goal));
    });
  }

  it('is absent from the pure queue', async () => {
    expect(read(await stage(new Table({ queue: 'pure' }).view(A)), 'arena-vip-row')).to.equal('');
  });

  it('lets the player go on when a purchase is refused, and shows the new price', async () => {
    const host = testArcade();
    const { kicker } = await pair(host);
    (await tile(kicker, 'Gol de Ouro')).click();
    await host.settle();
    await configure(host, { wallet: { welcome: 1000, prices: { 'golden-goal': 600 } } });
    await press(kicker, 'Usar por 500');
    await shows(kicker, 'O preço mudou.');
    expect(playable(kicker)).to.have.length(3);
    await until(() => read(kicker, '#about-golden-goal').includes('600'));
  });

  it('switches auto-use on, and says what that means', async () => {
    const { defender } = await pair(testArcade());
    await press(defender, 'Uso automático');
    await shows(defender, 'usa só cartas que você tem');
    expect(button(defender, 'Uso automático').ariaChecked).to.equal('true');
  });
});

describe('the prize on the result screen', () => {
  const resultWith = async (takings) =>
    read(await stage(new Table().play(A_WINS).view(A), stagedPurse(takings)), 'arena-result');

  it('is shown with the limit that cut it', async () => {
    expect(await resultWith({ vira: 10, limit: 'daily' })).to.match(
      /\+ ?10 de prêmio .*limite de prêmios/,
    );
  });

  it("is never an earlier match's", async () => {
    const result = await resultWith({ vira: 30, matchId: 'earlier' });
    expect(result).to.include('Conferindo o prêmio').and.not.include('30');
  });
});
