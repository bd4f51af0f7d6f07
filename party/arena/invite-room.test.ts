import { afterEach, beforeEach, expect, test } from 'vitest';
import { Guest, testArcade } from '../testing/arcade.ts';
import { INVITE_MS } from './invite-protocol.ts';
import { ask, liveMatchOf, matchIdOf, Seated } from './testing/duel.ts';

let host, ana, bia, caio, room;
const visit = (guest, to = room) => guest.join('invite', to);
const roleOf = (socket) => socket.heard('invite.waiting').at(-1)?.role;

beforeEach(async () => {
  host = testArcade();
  [ana, bia, caio] = await Promise.all([1, 2, 3].map(() => Guest.arrive(host)));
  room = `demo.${(await ask(ana, 'friend', 'demo.pure')).heard('invite.create')[0].code}`;
});
afterEach(() => expect(host.faults).toEqual([]));

test("a friend who follows the code gets a private match in the maker's queue", async () => {
  const maker = await visit(ana);
  expect(roleOf(maker)).toBe('maker');
  const friend = await visit(bia);
  expect(matchIdOf(friend)).toBe(matchIdOf(maker));
  const { view } = await Seated.join(bia, matchIdOf(friend));
  expect(view).toMatchObject({ kind: 'private', queue: 'pure', you: { seat: 1 } });
});

test('the friend waits for a maker who is away, for ten minutes from when they left', async () => {
  const maker = await visit(ana);
  await host.advance(INVITE_MS * 2.5);
  await maker.close();
  const friend = await visit(bia);
  await host.advance(INVITE_MS - 1);
  expect([roleOf(friend), await liveMatchOf(bia)]).toEqual(['friend', null]);
  const back = await visit(ana);
  expect(matchIdOf(back)).toBeDefined();
  expect(matchIdOf(friend)).toBe(matchIdOf(back));
});

test('an invitation outlives a restart of the server', async () => {
  await visit(ana);
  await host.restart();
  await visit(bia);
  expect(matchIdOf(await visit(ana))).toMatch(/^demo\./);
});

test('an invitation outlives a loop of long outages', async () => {
  for (let crashes = 0; crashes < 10; crashes++) {
    host.stop();
    await host.advance(2 * INVITE_MS);
    host.start();
    await host.settle();
  }
  expect(roleOf(await visit(ana))).toBe('maker');
});

test('an invitation expires on a cloud that starts a process for each alarm', async () => {
  host = testArcade(1, { VIRA_RESIDENT: '' });
  ana = await Guest.arrive(host);
  room = `demo.${(await ask(ana, 'friend', 'demo.pure')).heard('invite.create')[0].code}`;
  for (let alarms = 0; alarms < 4; alarms++) {
    host.restart();
    await host.advance(INVITE_MS);
  }
  expect((await visit(ana)).dismissal).toBe('invite_expired');
});

test('an expired code sends away whoever waits, and whoever comes later', async () => {
  const friend = await visit(bia);
  await host.advance(INVITE_MS);
  expect([friend.dismissal, (await visit(ana)).dismissal]).toEqual(Array(2).fill('invite_expired'));
});

test('a code is used once, by the first friend, and then names nobody', async () => {
  const [first, second] = [await visit(bia), await visit(caio)];
  expect(matchIdOf(second)).toBeUndefined();
  await visit(ana);
  expect(matchIdOf(first)).toBe(await liveMatchOf(ana));
  expect([second.dismissal, (await visit(caio)).dismissal]).toEqual(Array(2).fill('invite_used'));
  expect(JSON.stringify(host.storage()[`invite/${room}`])).not.toContain(ana.playerId);
});

test('a player whose socket dropped as the match opened is sent to it', async () => {
  await visit(ana);
  const matchId = matchIdOf(await visit(bia));
  expect(matchIdOf(await visit(ana))).toBe(matchId);
});

test('a maker who follows their own code is not paired with themself', async () => {
  const [first, second] = [await visit(ana), await visit(ana)];
  expect(first.dismissal).toBe('replaced');
  expect([roleOf(second), await liveMatchOf(ana)]).toEqual(['maker', null]);
});

test('a maker who has begun another match is not given a second', async () => {
  await visit(ana);
  await ask(ana, 'bot');
  expect(roleOf(await visit(bia))).toBe('friend');
  expect(await liveMatchOf(bia)).toBeNull();
});

test('only the maker can cancel', async () => {
  const friend = await visit(bia);
  expect((await friend.send({ type: 'invite.cancel' })).error.code).toBe('forbidden');
  await friend.close();
  await (await visit(ana)).send({ type: 'invite.cancel' });
  expect((await visit(bia)).dismissal).toBe('invite_cancelled');
});

test('an unknown code is refused and stores nothing, and a malformed one gets no ticket', async () => {
  expect((await visit(bia, 'demo.aaaabbbb')).dismissal).toBe('invite_unknown');
  expect(host.storage()['invite/demo.aaaabbbb'] ?? {}).toEqual({});
  await expect(visit(bia, 'demo.aaaa-bbbb')).rejects.toThrow('forbidden');
});
