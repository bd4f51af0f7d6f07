import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Guest, testArcade } from '../testing/arcade.ts';
import { matchParty, MOST_SPECTATORS } from './protocol.ts';
import { EMOTE_BURST, EMOTE_EVERY_MS } from './rules/emotes.ts';
import { replay } from './rules/replay.ts';
import { view } from './rules/view.ts';
import { Duel, Seated } from './testing/duel.ts';

let host, duel, a, b;
const watch = async () => Seated.join(await Guest.arrive(host), a.matchId);
const lastOf = ({ socket }) => socket.heard().findLast((frame) => frame.view);
const entries = async () =>
  (await host.rooms.call(matchParty, a.matchId, { type: 'match.log' })).entries;
const resign = () => b.socket.send({ type: 'match.resign' });

beforeEach(async () => {
  duel = await Duel.start(testArcade());
  ({ host, a, b } = duel);
});
afterEach(() => expect(host.faults).toEqual([]));

describe('a spectator', () => {
  test('follows the public view to the end, and cannot move', async () => {
    await duel.play('l');
    const fan = await watch();
    expect((await fan.play('left')).code).toBe('forbidden');
    await duel.play('r');
    await resign();
    await a.socket.send({ type: 'match.rematch' });
    const story = fan.socket.heard().flatMap((frame) => (frame.view ? frame.type : []));
    expect(story).toEqual(['match.watch', 'turn.resolve', 'turn.start', 'match.end']);
    expect(fan.view).toEqual(view(replay(await entries()).value, 'spectator'));
    expect(Object.keys(lastOf(fan)).sort().join()).toBe('head,looks,now,outcome,type,view');
  });

  test('is turned away past fifty, while both seats can still change tabs', async () => {
    for (let i = 0; i < MOST_SPECTATORS; i++) expect((await watch()).socket.isOpen).toBe(true);
    expect((await watch()).socket.dismissal).toBe('room_full');
    await Promise.all([a.reconnect(), b.reconnect()]);
    await duel.play('lr');
    expect(a.view.turn).toBe(2);
  }, 30_000);

  test('holds one place, however many tabs they open', async () => {
    const first = await watch();
    await Seated.join(first.guest, a.matchId);
    expect(first.socket.dismissal).toBe('replaced');
  });
});

describe('the head of the log', () => {
  test('moves only at a reveal, with no count of entries, and is the same after a restart', async () => {
    const opening = lastOf(b).head;
    await duel.play('l');
    expect(lastOf(b).head).toEqual(opening);
    await duel.play('r');
    const revealed = lastOf(b).head;
    await duel.play('c');
    host.restart();
    await Promise.all([a.reconnect(), b.reconnect()]);
    expect([lastOf(a).head, lastOf(b).head]).toEqual([revealed, revealed]);

    await resign();
    const log = await entries();
    expect(opening).toEqual({ hash: log[0].hash });
    expect(revealed).toEqual({ hash: log.find(({ data }) => data.card === 'right').hash });
  });

  test('ends on the last entry, and nothing is appended afterwards', async () => {
    await duel.play('lr');
    await resign();
    const heads = [a, b].map(({ socket }) => socket.heard('match.end')[0].head);
    await a.socket.send({ type: 'match.report', reason: 'stalling' });
    await a.socket.close();
    host.restart();
    await b.reconnect();
    const { n, hash } = (await entries()).at(-1);
    expect([...heads, lastOf(b).head]).toEqual(Array(3).fill({ n, hash }));
  });
});

describe('an emote', () => {
  const say = async (emote) => (await a.socket.send({ type: 'match.emote', emote })).error?.code;

  test('reaches both players and no spectator, and is never stored', async () => {
    const fan = await watch();
    const stored = host.storage();
    await say('wow');
    const heard = [a, b, fan].map(({ socket }) => socket.heard('match.emote'));
    const emote = { seat: a.view.you.seat, emote: 'wow' };
    expect(heard).toMatchObject([[emote], [emote], []]);
    expect(host.storage()).toEqual(stored);
  });

  test('is one of the list, and limited in rate even across tabs', async () => {
    expect(await say('anything I like')).toBe('bad_request');
    for (let i = 0; i < EMOTE_BURST; i++) expect(await say('wow')).toBeUndefined();
    await a.reconnect();
    expect(await say('wow')).toBe('rate_limited');
    await host.advance(EMOTE_EVERY_MS);
    expect([await say('wow'), await say('wow')]).toEqual([undefined, 'rate_limited']);
  });
});

test("everyone sees each seat's look", async () => {
  const look = { kit: 'kit-canary' };
  const call = { type: 'match.introduce', playerId: a.guest.playerId, look };
  await host.rooms.call(matchParty, a.matchId, call);
  const fan = await watch();
  await duel.play('l');
  for (const each of [a, b, fan]) expect(lastOf(each).looks[a.view.you.seat]).toEqual(look);
});
