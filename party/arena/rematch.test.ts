import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../platform/refusal.ts';
import PlayerRoom from '../player/player-room.ts';
import { Guest, testArcade } from '../testing/arcade.ts';
import { matchParty } from './protocol.ts';
import { ask, Duel, liveMatchOf, matchIdOf, Seated } from './testing/duel.ts';

let host, duel, a, b;
const RESIGN = { type: 'match.resign' };
const offer = async ({ socket }) => (await socket.send({ type: 'match.rematch' })).error?.code;
const rematchOf = ({ socket }) => socket.heard().findLast(({ view }) => view).rematch;
const follow = (player) => Seated.join(player.guest, rematchOf(player).matchId);

async function finish() {
  await duel.play('lr');
  await b.socket.send(RESIGN);
}

beforeEach(async () => {
  duel = await Duel.start(testArcade(), 'pure');
  ({ host, a, b } = duel);
});
afterEach(() => expect(host.faults).toEqual([]));

test('once both have offered they are seated in one new match, and the other kicks first', async () => {
  expect(await offer(a)).toBe('match_live');
  await finish();
  await offer(a);
  const waiting = { offers: [a.view.you.seat], isRivalHere: true, matchId: null };
  expect([a, b].map(rematchOf)).toEqual([waiting, waiting]);

  await offer(b);
  await offer(a);
  const [newA, newB] = [await follow(a), await follow(b)];
  expect(newB.isToMove).toBe(true);
  expect(newA.view).toMatchObject({ kind: 'rated', queue: 'pure', turn: 1, phase: 'kick' });
  for (const { guest } of [a, b]) expect(await liveMatchOf(guest)).toBe(newA.matchId);

  host.restart();
  await a.reconnect();
  expect(rematchOf(a).matchId).toBe(newA.matchId);
});

test('a rated one starts from the ratings that the last match left', async () => {
  await finish();
  const { rating } = (await a.guest.me()).ladder.ratings.pure;
  await offer(a);
  await offer(b);
  const stored = host.storage()[`match/${rematchOf(a).matchId}`];
  expect(rating).toBeGreaterThan(1500);
  expect(JSON.parse(stored.rivals)[1][b.view.you.seat].rating.rating).toBe(rating);
});

test('an offer leaves with its socket, and the opponent is told', async () => {
  await finish();
  await offer(a);
  await a.socket.close();
  expect(rematchOf(b)).toEqual({ offers: [], isRivalHere: false, matchId: null });
  await offer(b);
  await a.reconnect();
  expect(rematchOf(b)).toEqual({ offers: [b.view.you.seat], isRivalHere: true, matchId: null });
});

test('a player who has begun another match cannot be drawn into a second', async () => {
  await finish();
  await offer(a);
  const other = matchIdOf(await ask(a.guest, 'bot'));
  expect(await offer(b)).toBeUndefined();
  expect(await offer(a)).toBe('already_playing');
  expect(rematchOf(b)).toMatchObject({ offers: [b.view.you.seat], matchId: null });
  expect([await liveMatchOf(a.guest), await liveMatchOf(b.guest)]).toEqual([other, null]);
});

test('a bot needs no offer and keeps its level, and a late settlement is waited for', async () => {
  const guest = await Guest.arrive(host);
  const player = await Seated.join(guest, matchIdOf(await ask(guest, 'bot')));
  const { called } = PlayerRoom.prototype;
  const delay = vi.spyOn(PlayerRoom.prototype, 'called').mockImplementation(function (tx, call) {
    if (call.type === 'arena.settle') throw new Refusal('unavailable', 'Not yet.');
    return called.call(this, tx, call);
  });
  await player.socket.send(RESIGN);
  expect(await offer(player)).toBeUndefined();
  delay.mockRestore();
  expect(rematchOf(player).matchId).toBeNull();
  await host.advance(10_000);
  const { view } = await follow(player);
  expect(view).toMatchObject({ kind: 'bot', kicker: 1 - player.view.kicker });
  expect(view.players[1].bot).toBe(player.view.players[1].bot);
});

test('that of a private match is private', async () => {
  const guests = [await Guest.arrive(host), await Guest.arrive(host)];
  const seats = guests.map(({ playerId }) => ({ playerId }));
  const call = { type: 'match.open', kind: 'private', queue: 'pure', config: {}, seats };
  await host.rooms.call(matchParty, 'demo.friends', call);
  [a, b] = await Promise.all(guests.map((guest) => Seated.join(guest, 'demo.friends')));
  await a.socket.send(RESIGN);
  await offer(a);
  await offer(b);
  expect((await follow(a)).view.kind).toBe('private');
});
