import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEASON_MS } from '../seasons/rules/calendar.ts';
import { configure, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';
import { finishMatch } from './rules/ladder/testing/results.ts';
import { verify } from './rules/verify.ts';
import { Duel } from './testing/duel.ts';
import { MATCHES, rule } from './testing/rulings.ts';

const read = async (host, path) => (await http(host, path, undefined, OPERATOR)).body;
const boardOf = async (host, query = '') =>
  (await http(host, `/api/leaderboards/arena-classic${query}`)).body.rows.map(({ score }) => score);

/** `a` leads 2-0 by a Gol de Ouro that cost 500, and wins if `b` resigns. */
async function played({ isOver = true, host = testArcade() } = {}) {
  const duel = await Duel.start(host);
  await duel.a.take('golden-goal');
  await duel.play('Gl');
  if (isOver) await duel.b.socket.send({ type: 'match.resign' });
  await host.settle();
  return duel;
}

async function standingOf({ guest }) {
  const { balances, items, ladder, pass } = await guest.me();
  const { rating, deviation } = ladder.ratings.classic;
  const held = Object.entries(items).filter(([, count]) => count > 0);
  return {
    vira: balances.vira,
    items: Object.fromEntries(held),
    rating: Math.round(rating),
    deviation: Math.round(deviation),
    record: ladder.record,
    xp: pass.games.arena.xp,
  };
}

describe('a ruling on a finished match', () => {
  test('moves the prize, the box, the XP, the rating and the board, with new entries', async () => {
    const { host, a, b } = await played();
    const before = await a.guest.ledger();
    await rule(b, 'win');

    expect(await standingOf(a)).toMatchObject({ vira: 505, rating: 1338, xp: 50 });
    expect(await standingOf(b)).toMatchObject({ vira: 1030, rating: 1662, xp: 100 });
    expect((await standingOf(b)).record).toMatchObject({ wins: 1, losses: 0, streak: 1 });
    expect(await a.guest.ledger()).toMatchObject([
      ...before,
      { asset: 'vira', amount: -25, reason: 'arena.ruling', ref: a.matchId },
      { asset: 'box-prize', amount: -1 },
    ]);
    expect((await b.guest.http('/api/leaderboards/arena-classic')).body.you.rank).toBe(1);
    expect((await b.guest.http('/api/me/matches')).body.matches).toMatchObject([
      { result: 'win', revision: 1, change: { delta: 162 } },
      { result: 'quit' },
    ]);
    expect((await read(host, '/api/admin/partners/demo/audit')).rows).toMatchObject([
      {
        actor: 'operator',
        action: 'match.force',
        target: a.matchId,
        reason: 'Ticket 42',
        before: { reason: 'resignation' },
        after: { reason: 'ruling', winner: b.view.you.seat },
      },
    ]);
  });

  test('that voids it returns the VIP card, and leaves both as if they had not played', async () => {
    const { host, a } = await played();
    await rule(a, 'void');
    const { items, ...standing } = await standingOf(a);
    expect(standing).toMatchObject({ vira: 500, rating: 1500, deviation: 350, xp: 0 });
    expect([items, standing.record.wins]).toEqual([{ 'golden-goal': 1 }, 0]);
    expect(await boardOf(host)).toEqual([]);
  });

  test("that voids it gives back the day's box, and its share of the day's cap", async () => {
    const { a } = await played();
    await rule(a, 'void');
    await finishMatch(a.guest, { prizes: { ...DEFAULT_CONFIG.prizes, dailyCap: 30 } });
    expect((await a.guest.me()).arena.lastTakings).toMatchObject({ vira: 30, box: true });
  });

  test('is appended to a log that still verifies, and names no person and no reason', async () => {
    const { host, a } = await played();
    const before = (await http(host, `/api/matches/${a.matchId}`)).body.entries;
    const { head } = (await rule(a, 'draw')).body;
    const log = (await http(host, `/api/matches/${a.matchId}`)).body;
    expect(log.entries.slice(0, -1)).toEqual(before);
    expect(log.entries.at(-1).data).toEqual({ type: 'force', verdict: 'draw' });
    expect(verify(log, head).value.outcome).toEqual({ reason: 'draw', winner: null, revision: 1 });
  });

  test('reaches a player who is there by the socket, and one who has left by the inbox', async () => {
    const { a, b } = await played();
    await b.socket.close();
    await rule(a, 'loss');
    expect(a.view.outcome).toMatchObject({ reason: 'ruling', revision: 1 });
    expect((await a.guest.me()).inbox.items).toEqual([]);
    expect((await b.guest.me()).inbox.items).toMatchObject([
      { subject: { kind: 'ruling', matchId: a.matchId, result: 'win', vira: 30 } },
    ]);
  });

  test('is made once for its key, which no other ruling may use', async () => {
    const { a } = await played();
    const first = await rule(a, 'loss', 'k');
    await rule(a, 'draw');
    expect(await rule(a, 'loss', 'k')).toEqual(first);
    expect((await rule(a, 'void', 'k')).body.error.code).toBe('key_reused');
    expect(a.view.outcome).toMatchObject({ reason: 'draw', revision: 2 });
  });

  test('takes back only what is left of a spent prize, and never pays it twice', async () => {
    const { host, a } = await played();
    await configure(host, { wallet: { prices: { 'super-wall': 520 } } });
    await a.guest.command({ type: 'shop.buy', sku: 'super-wall' });
    await rule(a, 'void');
    expect((await standingOf(a)).vira).toBe(0);
    await rule(a, 'win');
    expect((await standingOf(a)).vira).toBe(10);
  });

  test("shifts a rating that later matches have moved by this match's points alone", async () => {
    const { a } = await played();
    await finishMatch(a.guest);
    const before = await standingOf(a);
    await rule(a, 'void');
    const { rating, deviation, record } = await standingOf(a);
    expect(Math.abs(before.rating - 162 - rating)).toBeLessThanOrEqual(1);
    expect([deviation, record.wins]).toEqual([before.deviation, 1]);
  });

  test("leaves a closed season's board alone, and puts nobody on the new one", async () => {
    const { host, a } = await played();
    const { number } = (await http(host, '/api/leaderboards/arena-classic')).body.season;
    await Promise.all([a.socket.close(), host.restart()]);
    await host.advance(SEASON_MS);
    await rule(a, 'loss');
    expect(await boardOf(host, `?season=${number}`)).toEqual([1082, 757]);
    expect(await boardOf(host)).toEqual([]);
    const { ladder, pass } = await a.guest.me();
    expect([Math.round(ladder.ratings.classic.rating), pass.games.arena.xp]).toEqual([1338, 0]);
  });

  test('corrects the other player when one was erased, and stores nothing of that one', async () => {
    const { host, a, b } = await played();
    await a.guest.command({ type: 'privacy.erase' });
    await host.advance(1000);
    const kept = () =>
      Object.entries(host.storage()[`player/demo.${a.guest.playerId}`]).filter(([key]) =>
        /^(ledger|journal|note|wallet)/.test(key),
      );
    const before = kept();
    await rule(b, 'win');
    expect([kept(), host.faults]).toEqual([before, []]);
    expect((await standingOf(b)).vira).toBe(1030);
  });
});

test('a live match that is forced ends, pays and frees its players', async () => {
  const { a, b } = await played({ isOver: false });
  await rule(b, 'win');
  expect((await b.play('left')).code).toBe('match_over');
  expect([(await standingOf(a)).vira, (await standingOf(b)).vira]).toEqual([505, 1030]);
  expect((await a.guest.me()).arena.liveMatch).toBeNull();
});

test('any sequence of rulings leaves both players as the last one alone would', async () => {
  const results = fc.constantFrom('win', 'loss', 'draw', 'void');
  const after = async (isOver, rulings) => {
    const { host, a, b } = await played({ isOver });
    for (const result of rulings) await rule(a, result);
    return [await standingOf(a), await standingOf(b), await boardOf(host), host.faults];
  };
  const earlier = fc.array(results, { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), earlier, results, async (isOver, first, last) => {
      expect(await after(isOver, [...first, last])).toEqual(await after(isOver, [last]));
    }),
    { numRuns: 4 },
  );
}, 30_000);

test('a crash at any step of a ruling, which is then asked for again, applies it once', async () => {
  const { host, a, b } = await played();
  let step = 0;
  // The winner changes each time, so a correction that is lost or doubled shows at once.
  for (let hasCrashed = true; hasCrashed;) {
    const [winner, loser] = ++step % 2 ? [b, a] : [a, b];
    host.crashAtStep(step);
    await rule(winner, 'win', `k${step}`).catch(() => undefined);
    hasCrashed = !host.willCrash;
    host.crashAtStep(Infinity);
    expect((await rule(winner, 'win', `k${step}`)).body.revision).toBe(step);
    await host.advance(5_000);
    const prizes = [winner, loser].map(async (it) => (await standingOf(it)).vira % 500);
    expect(await Promise.all(prizes), `step ${step}`).toEqual([30, 5]);
  }
  const { rows } = await read(host, '/api/admin/partners/demo/audit?limit=100');
  expect([rows.length, step > 5]).toEqual([step, true]);
}, 30_000);

test('a ruling needs a reason, a key and a match that exists', async () => {
  const { host, a } = await played();
  const post = async (matchId, body, key = { 'Idempotency-Key': 'k' }) =>
    (await http(host, `${MATCHES}/${matchId}/rulings`, body, { ...OPERATOR, ...key })).status;
  const body = { verdict: 'void', reason: 'Why' };
  expect(await post(a.matchId, { ...body, reason: ' ' })).toBe(400);
  expect(await post(a.matchId, body, {})).toBe(400);
  expect(await post('demo.nothing', body)).toBe(404);
  expect(a.view.outcome.revision).toBeUndefined();
});
