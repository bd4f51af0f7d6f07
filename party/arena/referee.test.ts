import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Refusal } from '../platform/refusal.ts';
import { Guest, testArcade } from '../testing/arcade.ts';
import MatchRoom from './match-room.ts';
import { matchParty } from './protocol.ts';
import { MOST_OFFENCES_REPORTED } from './rules/offence.ts';
import { replay } from './rules/replay.ts';
import { ask, Duel, matchIdOf, Seated } from './testing/duel.ts';
import { reportsOf } from './testing/reports.ts';

let host, duel, a, b;
const offences = async () => (await reportsOf(host)).map(({ offence }) => offence);
const complain = async ({ socket }, reason) =>
  (await socket.send({ type: 'match.report', reason })).error?.code;

beforeEach(async () => {
  duel = await Duel.start(testArcade());
  ({ host, a, b } = duel);
});
afterEach(() => expect(host.faults).toEqual([]));

describe('an illegal move', () => {
  test('is reported with evidence that the log bears out, and the opponent hears nothing', async () => {
    await duel.play('cc cc cc');
    const heard = a.frames.length;
    expect((await b.play('center')).code).toBe('card_not_in_hand');
    expect(a.frames).toHaveLength(heard);

    const { seat } = b.view.you;
    const hand = { left: 4, center: 0, right: 3 };
    const [report] = await reportsOf(host);
    expect(report).toMatchObject({
      kind: 'offence',
      matchId: b.matchId,
      playerId: b.guest.playerId,
      seat,
      evidence: { sent: { turn: 4, card: 'center' }, turn: 4, mover: seat, hand },
    });
    await duel.play('lr');
    await b.socket.send({ type: 'match.resign' });
    const { entries } = await host.rooms.call(matchParty, b.matchId, { type: 'match.log' });
    const then = replay(entries.slice(0, report.evidence.entry + 1)).value;
    expect(then.players[seat].hand).toEqual(hand);
  });

  test.each([
    ['vip_not_held', () => a.play('golden-goal')],
    ['future_turn', () => a.play('left', 2)],
    ['out_of_turn', () => b.play('left')],
  ])('%s is one', async (offence, attempt) => {
    expect(await attempt()).toBeDefined();
    expect(await offences()).toEqual([offence]);
  });

  test('is reported three times a seat at most, through a restart too', async () => {
    for (let i = 0; i < MOST_OFFENCES_REPORTED; i++) await a.play('left', 9);
    host.restart();
    await a.reconnect();
    await b.reconnect();
    expect((await a.play('left', 9)).code).toBe('wrong_turn');
    await b.play('left');
    expect(await offences()).toEqual(['out_of_turn', ...Array(3).fill('future_turn')]);
  });
});

test('a VIP card played before its letter has arrived is refused, and not reported', async () => {
  await a.guest.grant({ asset: 'golden-goal', amount: 1 });
  // The card has left the inventory, and the match hears the move ahead of the letter.
  const { matchId, guest } = a;
  const command = { type: 'arena.vip', matchId, card: 'golden-goal' };
  const letter = vi.spyOn(MatchRoom.prototype, 'called').mockImplementation(() => {
    throw new Refusal('unavailable', 'Not yet.');
  });
  await guest.command(command);
  expect((await a.play('golden-goal')).code).toBe('vip_not_held');
  letter.mockRestore();
  await host.advance(10_000);
  expect(await a.play('golden-goal')).toBeUndefined();
  expect(await offences()).toEqual([]);
});

describe("a player's report", () => {
  test('names both players and the reason, once a match, and after the end too', async () => {
    await a.socket.send({ type: 'match.resign' });
    expect(await complain(a, 'stalling')).toBeUndefined();
    expect(await complain(a, 'cheating')).toBe('already_reported');
    const [playerId, reporterId] = [b, a].map(({ guest }) => guest.playerId);
    expect(await reportsOf(host)).toMatchObject([
      { kind: 'complaint', reason: 'stalling', playerId, reporterId },
    ]);
  });

  test('cannot carry free text, accuse a bot, or come from a spectator', async () => {
    const guest = await Guest.arrive(host);
    expect(await complain(a, 'he is rude')).toBe('bad_request');
    expect(await complain(await Seated.join(guest, a.matchId), 'cheating')).toBe('forbidden');
    const solo = await Seated.join(guest, matchIdOf(await ask(guest, 'bot')));
    expect(await complain(solo, 'cheating')).toBe('rival_is_bot');
    expect(await reportsOf(host)).toEqual([]);
  });
});
