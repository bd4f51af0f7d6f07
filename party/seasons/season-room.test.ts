import { describe, expect, test } from 'vitest';
import { Duel } from '../arena/testing/duel.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { seasonParty } from './protocol.ts';
import { DEFAULT_BRACKETS } from './rules/brackets.ts';
import { seasonAt } from './rules/calendar.ts';
import { MAX_ENTRIES } from './rules/slice.ts';
import { crowd, score, untilClose } from './testing/scores.ts';

const BOARD = '/api/leaderboards/arena-classic';
const { number: SEASON, endsAt: END } = seasonAt(testArcade().clock.now());
const FROZEN_BOARD = `${BOARD}?season=${SEASON}`;
const ROOM = `demo.arena-classic-${SEASON}`;
const CLAIM = { type: 'inbox.claim', id: `arena-classic-${SEASON}` };

async function entrant(host, nickname, points) {
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'profile.rename', nickname });
  await score(guest, points);
  await host.advance(1);
  return guest;
}

async function trio() {
  const host = testArcade();
  const ana = await entrant(host, 'Ana', 900);
  const bia = await entrant(host, 'Bia', 700);
  const caio = await entrant(host, 'Caio', 700);
  return { host, ana, bia, caio };
}

const lines = async (host, path = BOARD) =>
  (await http(host, path)).body.rows.map((row) => `${row.rank} ${row.nickname} ${row.score}`);

/** One visit asks for the results, and they are there by the next. */
async function inboxOf(guest) {
  await guest.me();
  await guest.host.settle();
  return (await guest.me()).inbox;
}

describe('the leaderboard', () => {
  test('an empty season is an empty list with its prizes, and stores nothing', async () => {
    const host = testArcade();
    const { status, body } = await http(host, BOARD);
    expect(status).toBe(200);
    expect(body).toMatchObject({ rows: [], total: 0, you: null, isFrozen: false });
    expect([body.brackets, body.season.endsAt]).toEqual([DEFAULT_BRACKETS, END]);
    await http(host, `${BOARD}?season=1`);
    expect(Object.keys(host.storage()).filter((room) => room.startsWith('season/'))).toEqual([]);
  });

  test.each([
    ['/api/leaderboards/chess', 404, 'not_found'],
    [`${BOARD}?season=${SEASON + 1}`, 404, 'not_found'],
    [`${BOARD}?partner=nobody`, 404, 'unknown_partner'],
    [`${BOARD}?limit=101`, 400, 'bad_request'],
    [`${BOARD}?after=x`, 400, 'bad_request'],
  ])('%s is refused with %i %s', async (path, status, code) => {
    expect(await http(testArcade(), path)).toMatchObject({ status, body: { error: { code } } });
  });

  test('a rated match puts both players on it, the winner first', async () => {
    const host = testArcade();
    const duel = await Duel.between([await Guest.arrive(host), await Guest.arrive(host)]);
    await duel.play('lr');
    await duel.a.socket.send({ type: 'match.resign' });
    await host.advance(1000);
    const { total, you } = (await duel.b.guest.http(BOARD)).body;
    expect([total, you.rank, host.faults]).toEqual([2, 1, []]);
  });

  test('a tie goes to whoever reached the score first, and a score can fall', async () => {
    const { host, ana, bia } = await trio();
    await score(bia, 700);
    expect(await lines(host)).toEqual(['1 Ana 900', '2 Bia 700', '3 Caio 700']);
    await score(ana, 700);
    expect(await lines(host)).toEqual(['1 Bia 700', '2 Caio 700', '3 Ana 700']);
  });

  test("every page shows one's own row, the next to pass and the total, and no player's id", async () => {
    const { host, ana, bia, caio } = await trio();
    const { body } = await caio.http(`${BOARD}?limit=1`);
    expect(body).toMatchObject({ total: 3, rows: [{ nickname: 'Ana' }] });
    const ahead = { rank: 2, nickname: 'Bia', score: 700 };
    expect(body.you).toEqual({ rank: 3, nickname: 'Caio', score: 700, ahead });
    const rest = (await ana.http(`${BOARD}?limit=2&after=${body.next}`)).body;
    expect([rest.rows[0], rest.next, rest.you.ahead]).toEqual([ahead, undefined, null]);
    const text = JSON.stringify([body, rest]);
    for (const { playerId } of [ana, bia, caio]) expect(text).not.toContain(playerId);
    expect((await (await Guest.arrive(host)).http(BOARD)).body.you).toBeNull();
  });

  test('ladders and partners are kept apart', async () => {
    const { host, ana } = await trio();
    await configure(host, {}, { partner: 'acme' });
    await score(await Guest.arrive(host, 'acme'), 5);
    expect(await lines(host, `${BOARD}?partner=acme`)).toEqual(['1 null 5']);
    expect((await ana.http(`${BOARD}?partner=acme`)).body.you).toBeNull();
    expect(await lines(host, '/api/leaderboards/fusion')).toEqual([]);
  });

  test('a new nickname follows at once, and moves nobody', async () => {
    const { host, bia } = await trio();
    await bia.command({ type: 'profile.rename', nickname: 'Beatriz' });
    expect(await lines(host)).toEqual(['1 Ana 900', '2 Beatriz 700', '3 Caio 700']);
  });

  test('erasure takes a row off an open board, and leaves a nameless one on a frozen board', async () => {
    const { host, ana, bia } = await trio();
    await host.advance(untilClose(host));
    await score(ana, 50);
    await score(bia, 40);
    await ana.command({ type: 'privacy.erase' });
    await host.advance(1000);
    expect(await lines(host)).toEqual(['1 Bia 40']);
    expect(await lines(host, FROZEN_BOARD)).toEqual(['1 null 900', '2 Bia 700', '3 Caio 700']);
    const boards = Object.entries(host.storage()).filter(([room]) => room.startsWith('season/'));
    expect(JSON.stringify(boards)).not.toMatch(new RegExp(`Ana|${ana.playerId}`));
    expect((await ana.http(BOARD)).body.error.code).toBe('invalid_token');
  });

  test(`only a player's latest ${MAX_ENTRIES} boards name them`, async () => {
    const host = testArcade();
    const ana = await entrant(host, 'Ana', 1);
    for (let season = 1; season <= MAX_ENTRIES; season++) {
      expect(await lines(host, FROZEN_BOARD)).toEqual(['1 Ana 1']);
      await host.advance(untilClose(host));
      await score(ana, 2);
    }
    expect(await lines(host, FROZEN_BOARD)).toEqual(['1 null 1']);
    expect((await inboxOf(ana)).unclaimed).toBe(MAX_ENTRIES);
  });
});

describe('the close', () => {
  test('it comes on time with nobody connected, fixes the prizes, and opens the next season', async () => {
    const { host, ana } = await trio();
    await host.advance(untilClose(host));
    const brackets = [{ tier: 'bronze', from: 1, prize: { vira: 1 } }];
    await configure(host, { seasons: { 'arena-classic': { brackets } } });
    expect((await http(host, FROZEN_BOARD)).body).toMatchObject({
      isFrozen: true,
      brackets: DEFAULT_BRACKETS,
    });
    await score(ana, 10);
    expect((await http(host, BOARD)).body).toMatchObject({
      season: { number: SEASON + 1 },
      isFrozen: false,
      total: 1,
      brackets,
    });
    expect(await lines(host, FROZEN_BOARD)).toEqual(['1 Ana 900', '2 Bia 700', '3 Caio 700']);
  });

  test('a score that reaches its board after the close changes nothing', async () => {
    const { host, caio } = await trio();
    const { playerId } = caio;
    const late = { type: 'season.enter', playerId, score: 999, at: END - 1, nickname: 'Caio' };
    await host.advance(untilClose(host));
    await host.rooms.call(seasonParty, ROOM, late);
    expect((await inboxOf(caio)).items).toMatchObject([{ subject: { rank: 3, score: 700 } }]);
  });

  test('overlapping brackets are refused when they are configured', async () => {
    const brackets = [
      { tier: 'silver', from: 20, prize: {} },
      { tier: 'gold', from: 1, to: 20, prize: {} },
    ];
    await expect(configure(testArcade(), { seasons: { fusion: { brackets } } })).rejects.toThrow(
      'seasons.fusion.brackets: Brackets overlap at place 20',
    );
  });
});

describe('prizes', () => {
  test('a prize appears in the inbox after the close, and is claimed once', async () => {
    const { host, bia } = await trio();
    await host.advance(untilClose(host) - 1);
    expect(await inboxOf(bia)).toEqual({ items: [], unclaimed: 0 });
    expect((await bia.command(CLAIM)).error.code).toBe('unknown_item');

    await host.advance(1);
    const prize = { vira: 2500, 'box-prize': 3 };
    expect(await inboxOf(bia)).toMatchObject({
      unclaimed: 1,
      items: [{ subject: { season: SEASON, rank: 2, total: 3, tier: 'gold' }, prize }],
    });
    const answers = await Promise.all([bia.command(CLAIM), bia.command(CLAIM)]);
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['already_claimed', undefined]);
    await host.advance(3_600_000);
    expect((await inboxOf(bia)).unclaimed).toBe(0);
    expect(await bia.me()).toMatchObject({
      balances: { vira: 3500 },
      earned: 0,
      items: { 'box-prize': 3 },
    });
    expect(host.faults).toEqual([]);
  });

  test('a tie across the edge of a bracket puts each player in exactly one', async () => {
    const host = testArcade();
    await crowd(host, Array(99).fill(500));
    const tied = [await entrant(host, 'Ana', 500), await entrant(host, 'Bia', 500)];
    await host.advance(untilClose(host));
    expect(await Promise.all(tied.map(inboxOf))).toMatchObject([
      { items: [{ subject: { rank: 100, tier: 'silver' }, prize: { vira: 400 } }] },
      { items: [{ subject: { rank: 101, tier: 'bronze' }, prize: { vira: 100 } }] },
    ]);
  });

  test('a client can send neither a score nor a result', async () => {
    const { ana } = await trio();
    const placing = { rank: 1, total: 1, score: 1, tier: 'gold', prize: { vira: 9 } };
    for (const command of [
      { type: 'season.score', ladder: 'arena-classic', score: 9999 },
      { type: 'season.result', ladder: 'arena-classic', season: SEASON, placing },
    ]) {
      expect((await ana.command(command)).error.code).toBe('bad_request');
    }
  });

  test('a player who did not score gets nothing', async () => {
    const { host } = await trio();
    const idler = await Guest.arrive(host);
    await host.advance(untilClose(host));
    expect((await inboxOf(idler)).items).toEqual([]);
  });

  test('a crash at any step from the close to the claim still pays the prize, once', async () => {
    let step = 0;
    for (let hasCrashed = true; hasCrashed;) {
      const host = testArcade();
      const ana = await entrant(host, 'Ana', 900);
      await host.advance(untilClose(host) - 1);
      host.crashAtStep(++step);
      for (const key of ['first', 'second', 'third']) {
        await host.advance(61_000);
        await ana.me().catch(() => {});
        await host.advance(61_000);
        await ana.command(CLAIM, key).catch(() => {});
      }
      hasCrashed = !host.willCrash;
      host.crashAtStep(Infinity);
      const paid = (await ana.ledger()).filter(({ reason }) => reason === 'season.prize');
      expect(paid.map(({ amount }) => amount)).toEqual([5000, 5]);
    }
    expect(step).toBeGreaterThan(10);
  });
});
