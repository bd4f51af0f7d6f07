import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { laneOf } from '../platform/rules/lanes.ts';
import { Rooms } from '../platform/rooms.ts';
import { configure, Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { ask, liveMatchOf, matchIdOf } from './testing/duel.ts';

let host;
const arrive = (count) => Promise.all(Array.from({ length: count }, () => Guest.arrive(host)));
const HUMAN = { type: 'match.create', opponent: 'human' };

beforeEach(() => void (host = testArcade()));
afterEach(() => {
  vi.restoreAllMocks();
  expect(host.faults).toEqual([]);
});

/** Holds every `match.open` back until it is let go, as a distant room would. */
function holdOpenings() {
  const { send } = Rooms.prototype;
  const held = [];
  vi.spyOn(Rooms.prototype, 'send').mockImplementation(async function (to, envelope) {
    if (envelope.call.type === 'match.open') await new Promise((resolve) => held.push(resolve));
    return send.call(this, to, envelope);
  });
  return held;
}

test('a pairing that waits on another room holds up no other pairing', async () => {
  const lobbies = await Promise.all(
    (await arrive(10)).map((it) => it.join('lobby', 'demo.classic')),
  );
  const held = holdOpenings();
  const answers = lobbies.map((lobby) => lobby.send(HUMAN));
  await vi.waitUntil(() => held.length === 5, { interval: 0, timeout: 20_000 });
  for (const open of held) open();
  await Promise.all(answers);
  expect(new Set(lobbies.map(matchIdOf)).size).toBe(5);
});

test('a second tab that asks in the middle of a pairing is sent to that match', async () => {
  const [ana, bia] = await arrive(2);
  const first = await ask(ana, 'human');
  const [rival, second] = await Promise.all(
    [bia, ana].map((it) => it.join('lobby', 'demo.classic')),
  );
  const held = holdOpenings();
  const paired = rival.send(HUMAN);
  await vi.waitUntil(() => held.length === 1, { interval: 0, timeout: 20_000 });
  const asked = second.send({ type: 'match.create', opponent: 'bot' });
  await new Promise(setImmediate);
  held[0]();
  await Promise.all([paired, asked]);
  expect(held).toHaveLength(1);
  expect([first, second].map(matchIdOf)).toEqual(Array(2).fill(await liveMatchOf(bia)));
});

test('with lanes, players meet within their own, and a suspension finds them there', async () => {
  await configure(host, { lanes: { lobby: 4 } });
  const guests = await arrive(24);
  const inLane = (lane) => guests.filter(({ playerId }) => laneOf(playerId, 4) === lane);
  const [[ana, bia], [caio]] = [inLane(1), inLane(3)];
  const to = { party: 'lobby', room: 'demo.classic' };
  expect((await ana.http('/api/tickets', to)).body.room).toBe('demo.classic-1');
  expect((await ana.http('/api/tickets', { ...to, room: 'demo.classic-3' })).status).toBe(403);

  await caio.command({ type: 'consent.accept' });
  const lobbies = [await ask(ana, 'human'), await ask(caio, 'human'), await ask(bia, 'human')];
  const matchId = await liveMatchOf(ana);
  expect(lobbies.map(matchIdOf)).toEqual([matchId, undefined, matchId]);

  const player = `/api/admin/partners/demo/players/${caio.playerId}`;
  await http(host, `${player}/suspend`, { reason: 'Trapaça' }, OPERATOR);
  await host.settle();
  expect(lobbies[1].dismissal).toBe('player_suspended');
});
