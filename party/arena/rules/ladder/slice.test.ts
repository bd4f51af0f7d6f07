import { beforeEach, expect, test } from 'vitest';
import { Guest, http, testArcade } from '../../../testing/arcade.ts';
import { Duel } from '../../testing/duel.ts';
import { IDLE_PERIOD_MS } from './rating.ts';
import { NEW_RATING } from './scale.ts';
import { finishMatch } from './testing/results.ts';

let host, ana;
beforeEach(async () => {
  host = testArcade();
  ana = await Guest.arrive(host);
});

const ladderOf = async (guest) => (await guest.me()).ladder;
const historyOf = async (guest, query = '') => (await guest.http(`/api/me/matches${query}`)).body;
const rowOf = async (guest, queue) =>
  (await guest.http(`/api/leaderboards/arena-${queue}`)).body.you;

test('a rated match moves both ratings and season scores, in its own queue alone', async () => {
  const { a, b } = await (await Duel.start(host, 'pure')).play('lr');
  await b.socket.send({ type: 'match.resign' });
  await host.settle();
  const [winner, loser] = [await ladderOf(a.guest), await ladderOf(b.guest)];
  expect(winner.last.change).toEqual({ rating: 1662, delta: 162, isProvisional: true });
  expect(loser.last.change).toEqual({ rating: 1338, delta: -162, isProvisional: true });
  expect(loser.rated.pure).toMatchObject({ wins: 0, losses: 1, goalsAgainst: 1 });
  expect(winner.ratings.classic).toEqual(NEW_RATING);
  expect(await rowOf(a.guest, 'pure')).toMatchObject({ rank: 1, score: 1082 });
  expect(await rowOf(b.guest, 'pure')).toMatchObject({ rank: 2, score: 757 });
  expect(await rowOf(a.guest, 'classic')).toBeNull();

  // The whole line, so that nothing about the rival can slip into it.
  expect((await historyOf(a.guest)).matches).toEqual([
    {
      matchId: a.matchId,
      at: expect.any(Number),
      queue: 'pure',
      kind: 'rated',
      result: 'win',
      score: { you: 1, opponent: 0 },
      change: winner.last.change,
    },
  ]);
});

test('bot and private matches are labelled in the history and unrated; a void one is left out', async () => {
  await finishMatch(ana, { bot: 'counter' });
  await finishMatch(ana, { kind: 'private' });
  await finishMatch(ana, { result: 'void' });
  expect((await historyOf(ana)).matches).toMatchObject([
    { kind: 'private', change: null },
    { kind: 'bot', bot: 'counter', change: null },
  ]);
  expect(await ladderOf(ana)).toMatchObject({
    ratings: { classic: NEW_RATING },
    record: { wins: 2, losses: 0, draws: 0, streak: 2 },
    rated: { classic: { wins: 0 } },
  });
  expect(await rowOf(ana, 'classic')).toBeNull();
});

test('a fourth match in a day against the same rival leaves the rating alone', async () => {
  const rival = { pair: 'old-friends', bothSignedIn: false, rating: NEW_RATING };
  for (let n = 0; n < 4; n++) await finishMatch(ana, { rival });
  const [fourth, third] = (await historyOf(ana)).matches;
  expect(fourth.change).toBeNull();
  expect(Math.round((await ladderOf(ana)).ratings.classic.rating)).toBe(third.change.rating);
});

test('the record counts giving up as a loss, and a streak ends at anything but a win', async () => {
  for (const result of ['win', 'win', 'draw', 'win', 'quit', 'loss', 'win']) {
    await finishMatch(ana, { result });
  }
  const { record, ratings } = await ladderOf(ana);
  expect(record).toEqual({
    wins: 4,
    draws: 1,
    losses: 2,
    goalsFor: 28,
    goalsAgainst: 14,
    streak: 1,
    bestStreak: 2,
  });
  const moved = (await historyOf(ana)).matches.reduce((sum, { change }) => sum + change.delta, 0);
  expect(1500 + moved).toBe(Math.round(ratings.classic.rating));
});

test('after months away a rating is provisional again, and moves further', async () => {
  for (let n = 0; n < 14; n++) await finishMatch(ana, { result: n % 2 ? 'loss' : 'win' });
  await finishMatch(ana, { result: 'loss' });
  const before = await ladderOf(ana);
  await host.advance(80 * IDLE_PERIOD_MS);
  const away = await ladderOf(ana);
  expect([before.provisional.classic, away.provisional.classic]).toEqual([false, true]);
  expect(away.ratings.classic.rating).toBe(before.ratings.classic.rating);
  await finishMatch(ana, { result: 'loss' });
  expect((await ladderOf(ana)).last.change.delta).toBeLessThan(before.last.change.delta);
});

test('pages of history neither skip nor repeat a match when another ends between them', async () => {
  const ids = [];
  for (let n = 0; n < 5; n++) ids.unshift(await finishMatch(ana));
  const first = await historyOf(ana, '?limit=3');
  await finishMatch(ana);
  const second = await historyOf(ana, `?limit=3&after=${first.next}`);
  expect([...first.matches, ...second.matches].map(({ matchId }) => matchId)).toEqual(ids);
  expect(second.next).toBeUndefined();
});

test('history needs a session, and refuses a bad page', async () => {
  expect((await http(host, '/api/me/matches')).status).toBe(401);
  for (const query of ['limit=0', 'limit=101', 'limit=x', 'after=x']) {
    expect((await ana.http(`/api/me/matches?${query}`)).status).toBe(400);
  }
});
