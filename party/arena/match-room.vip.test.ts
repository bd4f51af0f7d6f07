import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { signedIn } from '../identity/testing/sign-in.ts';
import { Guest, testArcade } from '../testing/arcade.ts';
import { VIP_CARDS } from './rules/cards.ts';
import { MOST_AUTO_USE_CHANGES } from './rules/slice.ts';
import { Duel, Seated } from './testing/duel.ts';
import { A_WINS } from './testing/table.ts';

const TIMEOUT_MS = 22_500;

let host, duel, a, b;
const resign = ({ socket }) => socket.send({ type: 'match.resign' });

/** $VIRA and items, as one object. */
async function wealthOf({ guest }) {
  const { balances, items } = await guest.me();
  return { vira: balances.vira, ...items };
}

async function setAutoUse({ guest }, on) {
  const { error } = await guest.command({ type: 'arena.auto', on });
  await host.settle();
  return error?.code;
}

async function start(guests, queue) {
  duel = await (guests ? Duel.between(guests, queue) : Duel.start(host, queue));
  ({ a, b } = duel);
}

beforeEach(() => {
  host = testArcade();
  return start();
});
afterEach(() => expect(host.faults).toEqual([]));

describe('taking a VIP card to a match', () => {
  test('one from the inventory goes first, and the balance is left alone', async () => {
    await a.guest.grant({ asset: 'golden-goal', amount: 2 });
    await a.take('golden-goal');
    await duel.play('Gl');
    await resign(a);
    expect(await wealthOf(a)).toEqual({ vira: 1000, 'golden-goal': 1 });
  });

  test('ten taps at once, each with its own key, debit the price once', async () => {
    const codes = await Promise.all(Array.from({ length: 10 }, () => a.take('golden-goal')));
    expect(new Set(codes)).toEqual(new Set([undefined]));
    expect([await wealthOf(a), a.view.you.vip]).toEqual([{ vira: 500 }, ['golden-goal']]);
  });

  test('one that was played is neither sold nor played again in that match', async () => {
    await a.take('golden-goal');
    await duel.play('Gl ll');
    await a.take('golden-goal');
    expect((await a.play('golden-goal')).code).toBe('vip_already_used');
    expect(await wealthOf(a)).toEqual({ vira: 500 });
  });

  test.each([
    ['another price than the shop asks', { price: 499 }, 'price_changed'],
    ['no price, with none held', { price: undefined }, 'vip_not_held'],
    ['a negative price', { price: -500 }, 'bad_request'],
    ['an unknown card', { card: 'left' }, 'bad_request'],
    ['a match that is not theirs', { matchId: 'demo.other' }, 'not_in_match'],
    ['too little balance', {}, 'insufficient_balance'],
  ])('%s is refused, and changes nothing', async (_, changes, code) => {
    await a.guest.command({ type: 'shop.buy', sku: 'super-wall', quantity: 3 });
    const stored = host.storage();
    expect(await a.take('golden-goal', changes)).toBe(code);
    expect(host.storage()).toEqual(stored);
  });

  test('the pure queue sells none', async () => {
    await start(undefined, 'pure');
    expect(await a.take('golden-goal')).toBe('vip_disabled');
  });
});

describe('the settlement', () => {
  test('it returns what was not played, with its origin, and pays the prize and the box', async () => {
    await a.guest.grant({ asset: 'night-vision', amount: 1 });
    for (const card of VIP_CARDS) await a.take(card);
    await duel.play('Gl');
    await resign(b);
    const unplayed = { 'night-vision': 1, 'super-wall': 1 };
    expect(await wealthOf(a)).toEqual({ vira: 330, 'box-prize': 1, ...unplayed });
    expect(await wealthOf(b)).toEqual({ vira: 1000 });
    expect(
      (await a.guest.ledger()).filter(({ reason }) => reason === 'arena.return'),
    ).toMatchObject([
      { asset: 'night-vision', origin: 'granted', ref: a.matchId },
      { asset: 'super-wall', origin: 'bought', ref: a.matchId },
    ]);
  });

  test('a void match returns even the cards that were played, and pays nothing', async () => {
    await a.take('golden-goal');
    await b.take('night-vision');
    await duel.play('GN');
    await resign(a);
    expect(await wealthOf(a)).toEqual({ vira: 500, 'golden-goal': 1 });
    expect(await wealthOf(b)).toEqual({ vira: 900, 'night-vision': 1 });
  });

  test.each(['match', 'player'])(
    'a card bought as the match ends comes back once, while the %s room is slow',
    async (slow) => {
      await duel.play('lr');
      host.unreachable.add(slow);
      if (slow === 'match') await a.take('super-wall');
      await resign(a);
      host.unreachable.clear();
      if (slow === 'player') await a.take('super-wall');
      await host.advance(60_000);
      expect(await wealthOf(a)).toEqual({ vira: 800, 'super-wall': 1 });
      expect(host.faults.splice(0).map(({ message }) => message)).not.toContainEqual(
        expect.stringContaining('was returned'),
      );
    },
  );

  test('only the pure queue, between two signed-in players, pays $VIRA that can be redeemed', async () => {
    const [ana, bia] = [await signedIn(host, { sub: 'ana' }), await signedIn(host, { sub: 'bia' })];
    const earnedAfter = async (guests, queue) => {
      await start(guests, queue);
      await duel.play(A_WINS);
      return (await ana.me()).earned + (await bia.me()).earned;
    };
    expect(await earnedAfter([ana, bia], 'classic')).toBe(0);
    expect(await earnedAfter([ana, await Guest.arrive(host)], 'pure')).toBe(0);
    expect(await earnedAfter([ana, bia], 'pure')).toBe(35);
  });

  test('a fourth match in a day between the same two pays neither, whoever asked first', async () => {
    const guests = [a.guest, b.guest];
    await resign(a);
    for (let played = 0; played < 4; played++) {
      await start(guests.reverse());
      await duel.play('lr');
      await resign(b);
    }
    const [one, two] = await Promise.all(guests.map((guest) => guest.me()));
    expect(one.balances.vira + two.balances.vira).toBe(2090);
    expect([one, two].map(({ arena }) => arena.lastTakings.limit)).toEqual(['pair', 'pair']);
  });

  test('a crash at any step of a purchase, its play and the end loses and doubles nothing', async () => {
    const ignoreOutage = () => undefined;
    let step = 0;
    do {
      host = testArcade();
      await start();
      await duel.play('lr ll');
      const steps = [
        () => a.take('golden-goal', {}, 'first'),
        () => a.take('super-wall', {}, 'second'),
        () => a.play('golden-goal', 3),
        () => b.play('left', 3),
        () => resign(b),
      ];
      host.crashAtStep(++step);
      for (const act of steps) {
        await act().catch(ignoreOutage);
        if (a.socket.isOpen || a.view.outcome) continue;
        // What a browser does after a drop: it reconnects, and asks again.
        await Promise.all([a.reconnect(), b.reconnect()]);
        await host.advance(5_000);
        await act();
      }
      const { willCrash } = host;
      host.crashAtStep(Infinity);
      await host.advance(60_000);
      expect(await wealthOf(a), `step ${step}`).toEqual({
        vira: 330,
        'super-wall': 1,
        'box-prize': 1,
      });
      host.faults.length = 0;
      if (willCrash) break;
    } while (step < 200);
    expect(step).toBeGreaterThan(15);
    expect(step).toBeLessThan(200);
  }, 60_000);
});

describe('auto-use', () => {
  test('a timeout plays a card from the inventory, and never buys one', async () => {
    await a.guest.grant({ asset: 'golden-goal', amount: 1 });
    for (const player of [a, b]) await setAutoUse(player, true);
    await host.advance(2 * TIMEOUT_MS);
    expect(a.view.history).toMatchObject([{ kick: 'golden-goal', nightVision: false }]);
    expect([await wealthOf(a), await wealthOf(b)]).toEqual([{ vira: 1000 }, { vira: 1000 }]);
  });

  test('it is remembered for the next classic match, and takes nothing to a pure one', async () => {
    const guests = [a.guest, b.guest];
    await resign(a);
    for (const player of [a, b]) {
      await player.guest.grant({ asset: 'golden-goal', amount: 1 });
      await setAutoUse(player, true);
    }
    await start(guests, 'pure');
    expect(await wealthOf(a)).toEqual({ vira: 1000, 'golden-goal': 1 });
    await resign(a);
    await start(guests, 'classic');
    await host.advance(TIMEOUT_MS);
    expect(a.view.you.kick).toBe('golden-goal');
  });

  test('it cannot be switched on without end, but can always be switched off', async () => {
    await a.guest.grant({ asset: 'golden-goal', amount: 1 });
    for (let i = 1; i < MOST_AUTO_USE_CHANGES; i++) await setAutoUse(a, true);
    expect([await setAutoUse(a, false), await setAutoUse(a, true)]).toEqual([
      undefined,
      'too_many_changes',
    ]);
    await host.advance(TIMEOUT_MS);
    expect(a.view.you).toMatchObject({ autoUse: false, vip: ['golden-goal'] });
  });
});

test("until the reveal, the opponent's and a spectator's bytes are the same whatever was bought or peeked at", async () => {
  const framesOfOpponent = async (seed, role, { cards, autoUse, plays }) => {
    host = testArcade(seed);
    await start();
    await duel.play('lr cc');
    const [actor, opponent] = role === 'kicker' ? [a, b] : [b, a];
    const account = await opponent.guest.join('player', `demo.${opponent.guest.playerId}`);
    const fan = await Seated.join(await Guest.arrive(host), a.matchId);
    const special = role === 'kicker' ? 'golden-goal' : 'night-vision';
    if (role === 'defender') await a.play('left');
    // Late enough for Visão Noturna to add time to the clock.
    await host.advance(17_000);
    for (const card of plays ? [special, ...cards] : cards)
      expect(await actor.take(card)).toBeUndefined();
    if (autoUse) await setAutoUse(actor, true);
    if (plays || role === 'kicker')
      expect(await actor.play(plays ? special : 'left')).toBeUndefined();
    await opponent.reconnect();
    await fan.reconnect();
    return [...opponent.frames, ...account.frames, ...fan.frames]
      .join()
      .replaceAll(opponent.view.commitment, '#');
  };
  const doings = fc.record({
    cards: fc.subarray([...VIP_CARDS]),
    autoUse: fc.boolean(),
    plays: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.nat(), doings, async (seed, busy) => {
    for (const role of ['kicker', 'defender']) {
      const idle = await framesOfOpponent(seed, role, { cards: [] });
      expect(await framesOfOpponent(seed, role, busy)).toBe(idle);
    }
  });
  const everything = { cards: [...VIP_CARDS], autoUse: true, plays: true };
  await fc.assert(property, { numRuns: 6, examples: [[1, everything]] });
}, 60_000);

test.each([
  ['the match ends', (player) => resign(player)],
  ['its player is erased', ({ guest }) => guest.command({ type: 'privacy.erase' })],
])("a nickname reaches the opponent, and leaves the match's storage when %s", async (_, act) => {
  const caio = await signedIn(host, { nickname: 'Caio' });
  await start([caio, await Guest.arrive(host)]);
  const [named, rival] = a.guest === caio ? [a, b] : [b, a];
  expect(rival.socket.heard('turn.start')).toMatchObject([{ rivalNickname: 'Caio' }]);
  await act(named);
  await host.settle();
  expect(JSON.stringify(host.storage()[`match/${a.matchId}`])).not.toContain('Caio');
});
