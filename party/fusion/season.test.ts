import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seasonParty, seasonRoom } from '../seasons/protocol.ts';
import { FUSION_BRACKETS } from '../seasons/rules/brackets.ts';
import { seasonAt } from '../seasons/rules/calendar.ts';
import { crowd, score, untilClose } from '../seasons/testing/scores.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { enterChallenge, playChallenge } from './testing/challenge.ts';

const MOVES = 5;
const HOUR = 3_600_000;
const { number: SEASON } = seasonAt(testArcade().clock.now());
const BOARD = '/api/leaderboards/fusion';
const FROZEN_BOARD = `${BOARD}?season=${SEASON}`;
const ROOM = seasonRoom('demo', { ladder: 'fusion', season: SEASON });
const CLAIM = { type: 'inbox.claim', id: `fusion-${SEASON}` };
const [CHAMPION, RUNNER_UP] = FUSION_BRACKETS.map(({ prize }) => prize);

/** An hour before the season closes. */
async function lastHour(seasons = {}) {
  const host = testArcade();
  await configure(host, { fusion: { challenge: { moves: MOVES } }, seasons });
  await host.advance(untilClose(host) - HOUR);
  return host;
}

async function arrive(host, nickname) {
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'profile.rename', nickname });
  return guest;
}

/** Everyone picks the same swaps on the same board, so the same number of them is a tie. */
async function begin(guest, swaps) {
  const player = await enterChallenge(guest, 'mirror');
  for (let made = 0; made < swaps; made++) await player.send(player.nextSwap());
  return player;
}

/** Plays today's mirror and leaves. Gives the score. */
async function mirror(guest, moves = MOVES) {
  const player = await playChallenge(guest, 'mirror', { moves });
  await guest.host.advance(1000);
  guest.host.cutSockets();
  return player.view.score;
}

/** Bia plays first and stops early, so Ana wins. */
async function pair() {
  const host = await lastHour();
  const [ana, bia] = [await arrive(host, 'Ana'), await arrive(host, 'Bia')];
  const [low, high] = [await mirror(bia, 1), await mirror(ana)];
  return { host, ana, bia, low, high, rows: [`1 Ana ${high}`, `2 Bia ${low}`] };
}

const close = (host) => host.advance(untilClose(host));
const isStoredFrozen = (host) => 'frozen' in host.storage()[`season/${ROOM}`];

const rowsOf = async (host, path) =>
  (await http(host, path)).body.rows.map((row) => `${row.rank} ${row.nickname} ${row.score}`);

/** One visit asks for the results, and they are there by the next. */
async function inboxOf(guest) {
  await guest.me();
  await guest.host.settle();
  return (await guest.me()).inbox.items;
}

const paidTo = async (guest) =>
  (await guest.ledger())
    .filter(({ reason, ref }) => reason === 'season.prize' && ref === CLAIM.id)
    .map(({ asset, amount }) => [asset, amount])
    .sort();

const once = (prize) => Object.entries(prize).sort();

describe('12 Recompensas por faixa', () => {
  test('Mapping: the final place gives the bracket, whose prize goes in the seasonRewards ledger', async () => {
    const { host, ana, bia } = await pair();
    await close(host);
    for (const guest of [ana, bia]) {
      await inboxOf(guest);
      await guest.command(CLAIM);
    }
    expect([await paidTo(ana), await paidTo(bia)]).toEqual([once(CHAMPION), once(RUNNER_UP)]);
    expect(host.faults).toEqual([]);
  });

  test('Visibilidade: what each bracket wins is public before anyone has played', async () => {
    const { body } = await http(testArcade(), BOARD);
    expect(body).toMatchObject({ total: 0, isFrozen: false, brackets: FUSION_BRACKETS });
  });

  test('Claim: one that comes before the close is refused, says when to come, and pays nothing', async () => {
    const { host, ana } = await pair();
    await host.advance(untilClose(host) - 1);
    expect(await inboxOf(ana)).toEqual([]);
    expect((await ana.command(CLAIM)).error).toEqual({
      code: 'unknown_item',
      message: expect.stringContaining('comes at its close'),
    });
    expect(await paidTo(ana)).toEqual([]);
  });

  test('Payout correto por faixa: the places at both ends of every bracket get its prize', async () => {
    const host = await lastHour();
    const edges = [1, 2, 5, 6, 10, 11, 20, 21, 100, 101];
    const others = Array.from({ length: 101 }, (_, i) => i + 1).filter((it) => !edges.includes(it));
    await crowd(
      host,
      others.map((place) => 1000 - place),
      'fusion',
    );
    const guests = await Promise.all(edges.map(() => Guest.arrive(host)));
    for (const [i, guest] of guests.entries()) await score(guest, 1000 - edges[i], 'fusion');
    await close(host);
    for (const guest of guests) {
      await inboxOf(guest);
      await guest.command(CLAIM);
    }
    expect(await Promise.all(guests.map(paidTo))).toEqual(
      [0, 1, 1, 2, 2, 3, 3, 4, 4, 5].map((bracket) => once(FUSION_BRACKETS[bracket].prize)),
    );
  });
});

describe('12a Recompensas detalhadas', () => {
  test('Brackets: ranges that overlap are refused, and those in force stay', async () => {
    const host = testArcade();
    const brackets = FUSION_BRACKETS.map((it) => (it.from === 2 ? { ...it, to: 6 } : it));
    await expect(configure(host, { seasons: { fusion: { brackets } } })).rejects.toThrow(
      'Brackets overlap at place 6',
    );
    expect((await http(host, BOARD)).body.brackets).toEqual(FUSION_BRACKETS);
  });

  test('Tie-break: of two equal runs, the one that finished first is ahead', async () => {
    const host = await lastHour();
    const [ana, bia] = [await arrive(host, 'Ana'), await arrive(host, 'Bia')];
    const slow = await begin(ana, MOVES - 1);
    const quick = await begin(bia, MOVES);
    await host.advance(1000);
    await slow.playOut();
    await close(host);
    const tie = quick.view.score;
    expect(await rowsOf(host, FROZEN_BOARD)).toEqual([`1 Bia ${tie}`, `2 Ana ${tie}`]);
  });

  test('Inbox: the prize waits there with its rankSeasonResult, even for a season', async () => {
    const { host, bia, low } = await pair();
    await close(host);
    await close(host);
    const result = { ladder: 'fusion', season: SEASON, rank: 2, total: 2, score: low };
    await inboxOf(bia);
    host.restart();
    expect(await inboxOf(bia)).toMatchObject([
      { subject: { ...result, tier: 'gold' }, prize: RUNNER_UP, isClaimed: false },
    ]);
    expect(await paidTo(bia)).toEqual([]);
  });

  test('Sem usuário em duas faixas: every player is in exactly one bracket, ties included', async () => {
    // Three scores among up to eight players, so that ties cross the edges of brackets.
    const scores = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 8 });
    const widths = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(scores, widths, async (scores, widths) => {
      const seats = widths.flatMap((width, bracket) => Array(width).fill(bracket));
      const brackets = [...widths, null].map((width, i) => {
        const from = seats.filter((bracket) => bracket < i).length + 1;
        return { tier: 'gold', from, to: width && from + width - 1, prize: { gold: i + 1 } };
      });
      const host = await lastHour({ fusion: { brackets } });
      const players = [];
      for (const points of scores) {
        const guest = await Guest.arrive(host);
        await score(guest, points, 'fusion');
        players.push({ guest, points });
      }
      await close(host);
      for (const [i, { guest }] of players.toSorted((a, b) => b.points - a.points).entries()) {
        expect(await inboxOf(guest)).toMatchObject([
          { subject: { rank: i + 1 }, prize: { gold: (seats[i] ?? widths.length) + 1 } },
        ]);
      }
    });
    await fc.assert(property, { numRuns: 10 });
  });
});

describe('13 Resultado challenge', () => {
  test('Finalização: the ranking freezes on time with nobody connected, and the next opens by itself', async () => {
    const { host, bia, rows } = await pair();
    host.evictIdle();
    await host.advance(untilClose(host) - 1);
    expect(isStoredFrozen(host)).toBe(false);
    await host.advance(1);
    expect(isStoredFrozen(host)).toBe(true);

    const fresh = await mirror(bia);
    expect(await rowsOf(host, BOARD)).toEqual([`1 Bia ${fresh}`]);
    expect(await rowsOf(host, FROZEN_BOARD)).toEqual(rows);
  });

  test('Finalização: a server that dies at any step of the close comes back and finishes it', async () => {
    let step = 0;
    for (let hasCrashed = true; hasCrashed;) {
      const host = await lastHour();
      const ana = await arrive(host, 'Ana');
      const points = await mirror(ana, 1);
      await host.advance(untilClose(host) - 1);
      host.crashAtStep(++step);
      await host.advance(HOUR);
      hasCrashed = !host.willCrash;
      host.crashAtStep(Infinity);
      expect(await inboxOf(ana)).toMatchObject([{ subject: { rank: 1, score: points } }]);
      expect([isStoredFrozen(host), await rowsOf(host, BOARD)]).toEqual([true, []]);
    }
    expect(step).toBeGreaterThan(3);
  });

  test('Finalização: a server that is down at the close freezes when it is back', async () => {
    const { host, rows } = await pair();
    host.stop();
    await host.advance(2 * HOUR);
    host.start();
    await host.settle();
    expect(isStoredFrozen(host)).toBe(true);
    expect(await rowsOf(host, FROZEN_BOARD)).toEqual(rows);
  });

  test('Finalização: a run that ends after the freeze keeps its score, and counts in no season', async () => {
    const { host, rows } = await pair();
    const caio = await arrive(host, 'Caio');
    const { score } = (await begin(caio, 2)).view;
    await host.advance(2 * HOUR);
    expect((await caio.me()).challenge.lastMirror.finish).toMatchObject({ score, seasonPoints: 0 });
    expect([await rowsOf(host, FROZEN_BOARD), await rowsOf(host, BOARD)]).toEqual([rows, []]);
    expect([await inboxOf(caio), host.faults]).toEqual([[], []]);
  });

  test('Claim único: the challengeResult is marked claimed on the server, so a second is refused', async () => {
    const { host, ana } = await pair();
    await close(host);
    await inboxOf(ana);
    await ana.command(CLAIM);
    host.restart();
    expect(await inboxOf(ana)).toMatchObject([{ isClaimed: true }]);
    expect((await ana.command(CLAIM)).error.code).toBe('already_claimed');
    expect(await paidTo(ana)).toEqual(once(CHAMPION));
  });

  test('Claim idempotente: the same claim sent again gets the same answer, and pays once', async () => {
    const { host, ana } = await pair();
    await close(host);
    await inboxOf(ana);
    const answers = await Promise.all([ana.command(CLAIM, 'tap'), ana.command(CLAIM, 'tap')]);
    expect(answers.map(({ result }) => result)).toEqual([{ prize: CHAMPION }, { prize: CHAMPION }]);
    expect(await paidTo(ana)).toEqual(once(CHAMPION));
  });
});

describe('14b Ranking temporada', () => {
  test("Atualização: each day's mirror adds to the player's row as soon as it ends", async () => {
    const host = testArcade();
    const ana = await arrive(host, 'Ana');
    const first = await mirror(ana, 1);
    expect(await rowsOf(host, BOARD)).toEqual([`1 Ana ${first}`]);
    await host.advance(24 * HOUR);
    const second = await mirror(ana, 2);
    expect(await rowsOf(host, BOARD)).toEqual([`1 Ana ${first + second}`]);
  });

  test('Meta, and Posição do usuário sempre visível: a page without the player has their row and the next to pass', async () => {
    const { host, bia, low, high } = await pair();
    await crowd(host, [high + 1], 'fusion');
    expect((await bia.http(`${BOARD}?limit=1`)).body).toMatchObject({
      rows: [{ score: high + 1 }],
      you: { rank: 3, score: low, ahead: { rank: 2, nickname: 'Ana', score: high } },
    });
  });

  test('Claim: only a mirror earns a place, so a ghost race leaves nothing to claim', async () => {
    const host = await lastHour();
    const ana = await arrive(host, 'Ana');
    await playChallenge(ana, 'ghost');
    await close(host);
    expect([await rowsOf(host, FROZEN_BOARD), await inboxOf(ana)]).toEqual([[], []]);
    expect((await ana.command(CLAIM)).error.code).toBe('unknown_item');
  });

  test('a score sent by a client is refused at every door, and moves nobody', async () => {
    const { host, rows } = await pair();
    const caio = await arrive(host, 'Caio');
    const player = await begin(caio, 1);
    const { playerId } = caio;
    const call = { type: 'season.enter', playerId, score: 99_999, at: 0, nickname: 'Caio' };
    const answers = [
      await player.send({ ...player.nextSwap(), score: 99_999 }),
      await caio.command({ type: 'season.score', ladder: 'fusion', score: 99_999 }),
      (await caio.http(`/parties/${seasonParty.name}/${ROOM}`, { call })).body,
    ];
    expect(answers.map(({ error }) => error.code)).toEqual([
      'bad_request',
      'bad_request',
      'invalid_credential',
    ]);
    expect(await rowsOf(host, BOARD)).toEqual(rows);
  });
});
