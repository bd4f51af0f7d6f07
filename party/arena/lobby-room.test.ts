import { afterEach, beforeEach, expect, test } from 'vitest';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { ask, Duel, liveMatchOf, matchIdOf, Seated } from './testing/duel.ts';
import { A_WINS } from './testing/table.ts';

let host, ana, bia, caio;
const arrive = (count) => Promise.all(Array.from({ length: count }, () => Guest.arrive(host)));

beforeEach(async () => {
  host = testArcade();
  [ana, bia, caio] = await arrive(3);
});
afterEach(() => expect(host.faults).toEqual([]));

test('two new players are paired at once', async () => {
  const first = await ask(ana, 'human');
  expect(first.heard().map(({ type }) => type)).toEqual(['ready', 'lobby.waiting', 'ack']);
  const [second, third] = [await ask(bia, 'human'), await ask(caio, 'human')];

  expect(matchIdOf(first)).toMatch(/^demo\.[0-9a-f]{32}$/);
  expect(matchIdOf(second)).toBe(matchIdOf(first));
  expect(await liveMatchOf(ana)).toBe(matchIdOf(first));
  expect(matchIdOf(third)).toBeUndefined();
});

test('forty players who ask at once make twenty matches of two', async () => {
  const lobbies = await Promise.all((await arrive(40)).map((guest) => ask(guest, 'human')));
  const ids = lobbies.map(matchIdOf);
  expect(new Set(ids).size).toBe(20);
  expect(ids.map((id) => ids.filter((each) => each === id).length)).toEqual(Array(40).fill(2));
});

/** Two players whom one rated match has set some 325 points apart. */
async function winnerAndLoser() {
  const { a, b } = await (await Duel.start(host)).play(A_WINS);
  await host.settle();
  return [a.guest, b.guest];
}

test('distant ratings wait for the window to widen, and are then paired unasked', async () => {
  const [winner, loser] = await winnerAndLoser();
  const lobbies = [await ask(winner, 'human'), await ask(loser, 'human')];
  await host.advance(4000);
  expect(lobbies.map(matchIdOf)).toEqual([undefined, undefined]);
  await host.advance(1000);
  expect(await liveMatchOf(winner)).toBeTruthy();
  expect(lobbies.map(matchIdOf)).toEqual(Array(2).fill(await liveMatchOf(winner)));
});

test('a newcomer gets the closest rating, not the longest wait', async () => {
  const [[winner, loser], [, otherLoser]] = [await winnerAndLoser(), await winnerAndLoser()];
  const [far, near] = [await ask(winner, 'human'), await ask(loser, 'human')];
  const newcomer = await ask(otherLoser, 'human');
  expect(matchIdOf(newcomer)).toBeDefined();
  expect([matchIdOf(far), matchIdOf(near)]).toEqual([undefined, matchIdOf(newcomer)]);
});

test('when one of two who were to meet has begun another match, the other keeps waiting', async () => {
  const [winner, loser] = await winnerAndLoser();
  const [patient, restless] = [await ask(winner, 'human'), await ask(loser, 'human')];
  const elsewhere = matchIdOf(await ask(loser, 'bot', 'demo.pure'));
  await host.advance(10_000);
  expect([matchIdOf(patient), matchIdOf(restless)]).toEqual([undefined, elsewhere]);
  expect(matchIdOf(await ask(ana, 'human'))).toBe(await liveMatchOf(winner));
});

test('the bot plays at the level that was asked for, and only a bot has one', async () => {
  const lobby = await ana.join('lobby', 'demo.classic');
  const create = (opponent, level) => lobby.send({ type: 'match.create', opponent, level });
  expect((await create('bot', 'psychic')).error.code).toBe('bad_request');
  expect((await create('human', 'counter')).error.code).toBe('bad_request');
  await create('bot', 'counter');
  expect((await Seated.join(ana, matchIdOf(lobby))).view.players[1].bot).toBe('counter');
});

test('closing the socket leaves the queue', async () => {
  await (await ask(ana, 'human')).close();
  expect(matchIdOf(await ask(bia, 'human'))).toBeUndefined();
  expect(await liveMatchOf(ana)).toBeNull();
});

test('a player who asks and leaves at once does not cost the one waiting their place', async () => {
  const waiting = await ask(ana, 'human');
  const hasty = await bia.join('lobby', 'demo.classic');
  await Promise.all([hasty.send({ type: 'match.create', opponent: 'human' }), hasty.close()]);
  const third = await ask(caio, 'human');
  expect(matchIdOf(third)).toBeDefined();
  expect(matchIdOf(waiting)).toBe(matchIdOf(third));
});

test('a player is never paired with themself: the second tab takes the place', async () => {
  const [first, second] = [await ask(ana, 'human'), await ask(ana, 'human')];
  await second.send({ type: 'match.create', opponent: 'human' });
  expect(first.dismissal).toBe('replaced');
  expect(await liveMatchOf(ana)).toBeNull();
  const rival = await ask(bia, 'human');
  expect([matchIdOf(second), matchIdOf(rival)]).toEqual(Array(2).fill(await liveMatchOf(ana)));
});

test('queues and partners do not mix', async () => {
  await configure(host, {}, { partner: 'acme' });
  const lobbies = [
    await ask(ana, 'human'),
    await ask(bia, 'human', 'demo.pure'),
    await ask(await Guest.arrive(host, 'acme'), 'human', 'acme.classic'),
  ];
  expect(lobbies.map(matchIdOf)).toEqual([undefined, undefined, undefined]);
  const pure = await Seated.join(caio, matchIdOf(await ask(caio, 'human', 'demo.pure')));
  expect(pure.view.queue).toBe('pure');
  await expect(ana.join('lobby', 'demo.invented')).rejects.toThrow('forbidden');
});

test('asking for the bot starts at once, and takes the player out of the queue', async () => {
  const lobby = await ask(ana, 'human');
  await lobby.send({ type: 'match.create', opponent: 'bot' });
  const { view } = await Seated.join(ana, matchIdOf(lobby));
  expect(view).toMatchObject({ phase: 'kick', players: [{ bot: null }, { bot: 'random' }] });
  expect(matchIdOf(await ask(bia, 'human'))).toBeUndefined();
});

test('a player with a live match is sent back to it, and is free once it ends', async () => {
  const duel = await Duel.start(host);
  const { guest, matchId } = duel.a;
  expect(matchIdOf(await ask(guest, 'bot', 'demo.pure'))).toBe(matchId);
  await duel.play(A_WINS);
  expect(matchIdOf(await ask(guest, 'bot'))).not.toBe(matchId);
});

test('a waiting player who has begun a match in another queue is not paired', async () => {
  const waiting = await ask(ana, 'human');
  const matchId = matchIdOf(await ask(ana, 'bot', 'demo.pure'));
  expect(matchIdOf(await ask(bia, 'human'))).toBeUndefined();
  expect(matchIdOf(waiting)).toBe(matchId);
});

test('two queues asked at the same instant give one live match', async () => {
  const lobbies = await Promise.all(
    ['demo.classic', 'demo.pure'].map((id) => ana.join('lobby', id)),
  );
  await Promise.all(lobbies.map((lobby) => lobby.send({ type: 'match.create', opponent: 'bot' })));
  const live = await liveMatchOf(ana);
  expect(lobbies.map(matchIdOf)).toEqual([live, live]);
});

test('a lobby stores nothing', async () => {
  await Duel.start(host);
  await ask(ana, 'human');
  expect(Object.keys(host.storage()).filter((room) => room.startsWith('lobby/'))).toEqual([]);
});

test('when a match cannot be opened the asker is told, and the one waiting keeps their place', async () => {
  const [waiting, asker] = [await ask(ana, 'human'), await bia.join('lobby', 'demo.classic')];
  const intent = { type: 'match.create', opponent: 'human' };
  host.unreachable.add('match');
  expect((await asker.send(intent)).error.code).toBe('unavailable');
  expect(host.faults.splice(0)).toHaveLength(1);
  host.unreachable.clear();
  await asker.send(intent);
  expect(matchIdOf(waiting)).toBe(await liveMatchOf(bia));
});

test('a crash at any step of a pairing leaves nobody tied to a match for good', async () => {
  let step = 0;
  do {
    host = testArcade();
    const guests = await arrive(2);
    await ask(guests[0], 'human');
    const second = await guests[1].join('lobby', 'demo.classic');
    host.crashAtStep(++step);
    await second.send({ type: 'match.create', opponent: 'human' });
    if (host.willCrash) break;
    await host.advance(60_000);
    expect(await Promise.all(guests.map(liveMatchOf))).toEqual([null, null]);
    expect(host.faults).toEqual([]);
  } while (step < 100);
  expect(step).toBeGreaterThan(6);
});
