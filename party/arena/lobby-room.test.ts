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

test('players are paired in the order that they arrive', async () => {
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
