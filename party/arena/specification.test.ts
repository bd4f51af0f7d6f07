import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { firstBrokenLink } from '../platform/rules/chain.ts';
import { LIMITS } from '../platform/limits.ts';
import { TestSocket } from '../platform/testing/test-socket.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { ask, Duel, liveMatchOf, matchIdOf, Seated } from './testing/duel.ts';
import { reportsOf } from './testing/reports.ts';
import { A_WINS, cardsOf } from './testing/table.ts';

const GRACE_MS = 20_000;
const TIMEOUT_MS = 22_500;

let host, duel, a, b;
const lastKick = () => a.view.history.at(-1);
const balanceOf = async ({ guest }) => (await guest.me()).balances.vira;
const offences = async () => (await reportsOf(host)).map(({ offence }) => offence);

async function start() {
  duel = await Duel.start(host);
  ({ a, b } = duel);
}

async function bring(player, ...cards) {
  for (const card of cards) {
    await player.guest.grant({ asset: card, amount: 2 });
    expect(await player.take(card)).toBeUndefined();
  }
}

beforeEach(async () => {
  host = testArcade();
  await configure(host, { wallet: { welcome: 250 } });
});
afterEach(() => expect(host.faults).toEqual([]));

describe('§10 Edge cases and validation', () => {
  beforeEach(start);

  test('using a VIP card twice is refused on the server, with another in the inventory', async () => {
    await bring(a, 'golden-goal');
    await duel.play('Gl ll');
    await a.take('golden-goal');
    expect((await a.play('golden-goal')).code).toBe('vip_already_used');
    expect((await a.guest.me()).items['golden-goal']).toBe(1);
    expect(await offences()).toEqual(['vip_already_used']);
  });

  test('a disconnection waits out the grace, then plays automatically, then forfeits', async () => {
    await duel.play('lr');
    await b.socket.close();
    await host.advance(GRACE_MS - 1);
    expect(a.view.phase).toBe('kick');
    await host.advance(TIMEOUT_MS - GRACE_MS + 1);
    expect(a.view.phase).toBe('defence');
    await a.play('center');
    expect(lastKick().auto).toEqual({ kick: true, defence: false });
    await a.play('center');
    await host.advance(TIMEOUT_MS);
    expect(a.view.outcome).toEqual({ reason: 'forfeit', winner: a.view.you.seat });
  });

  test('a disconnection forfeits as the grace ends, if that is the policy', async () => {
    await configure(host, { arena: { forfeitOnDisconnect: true } });
    await start();
    await duel.play('lr');
    await b.socket.close();
    await host.advance(GRACE_MS);
    expect(a.view).toMatchObject({ turn: 2, outcome: { reason: 'forfeit' } });
  });

  test('playing a card that one does not hold is refused and reported', async () => {
    await duel.play('rr rr rr');
    expect((await b.play('right')).code).toBe('card_not_in_hand');
    expect(await reportsOf(host)).toMatchObject([
      { playerId: b.guest.playerId, offence: 'card_not_in_hand', evidence: { hand: { right: 0 } } },
    ]);
  });

  test('a late move from a slow network is refused and never reported', async () => {
    await host.advance(TIMEOUT_MS);
    const crossedTheClock = await a.play('left', 1);
    await b.play('left');
    const repeated = await b.play('left', 1);
    await a.socket.send({ type: 'match.resign' });
    const crossedTheEnd = await b.play('left', 2);
    const codes = [crossedTheClock, repeated, crossedTheEnd].map(({ code }) => code);
    expect(codes).toEqual(['not_your_move', 'wrong_turn', 'match_over']);
    expect(await offences()).toEqual([]);
  });

  test('conflicting VIP cards resolve by priority: the look comes first, and Gol de Ouro stands', async () => {
    await bring(a, 'golden-goal');
    await bring(b, 'night-vision', 'super-wall');
    await duel.play('GN');
    expect(b.view).toMatchObject({ phase: 'defence', you: { kick: 'golden-goal' } });
    await duel.play('W');
    expect(lastKick()).toMatchObject({ nightVision: true, defence: 'super-wall', goals: 2 });
  });

  test('forgery: a socket needs a signed ticket, which is for one room and soon expires', async () => {
    const ticketFor = async (room) =>
      (await a.guest.http('/api/tickets', { party: 'match', room })).body.ticket;
    const dismissalOf = async (ticket) =>
      (await TestSocket.open(host, 'match', a.matchId, `ticket=${ticket}`)).dismissal;
    const ticket = await ticketFor(a.matchId);
    expect(await dismissalOf(ticket)).toBeUndefined();
    expect(await dismissalOf(`${ticket.slice(0, -6)}AAAAAA`)).toBe('invalid_ticket');
    expect(await dismissalOf(await ticketFor('demo.another'))).toBe('invalid_ticket');
    await host.advance((LIMITS.ticketSeconds + 120) * 1000);
    expect(await dismissalOf(ticket)).toBe('expired_ticket');
  });

  test('replay: a captured move does nothing the second time, on any socket', async () => {
    const captured = JSON.stringify({ seq: 1, type: 'turn.play', turn: 1, card: 'left' });
    expect(await a.socket.sendRaw(captured)).toEqual({ result: null });
    expect((await a.socket.sendRaw(captured)).error.code).toBe('repeated');
    await duel.play('r l');
    await a.reconnect();
    expect((await a.socket.sendRaw(captured)).error.code).toBe('wrong_turn');
    expect(a.view).toMatchObject({ turn: 2, phase: 'defence' });
  });

  test("each match's log is immutable: a change to any entry breaks its chain", async () => {
    await duel.play(A_WINS);
    const { entries } = (await http(host, `/api/matches/${a.matchId}`)).body;
    expect(firstBrokenLink(entries)).toBe(-1);
    expect(a.socket.heard('match.end')[0].head.hash).toBe(entries.at(-1).hash);
    for (const [i, entry] of entries.entries()) {
      const forged = { ...entry, data: { ...entry.data, card: 'golden-goal' } };
      expect(firstBrokenLink(entries.with(i, forged))).toBe(i);
    }
  });
});

describe('§11 Minimum tests', () => {
  beforeEach(start);

  test('a full match of five kicks a side, without VIP cards, has the right result', async () => {
    await duel.play(A_WINS);
    expect(b.view.history.map(({ goals }) => goals)).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 0, 1]);
    expect([a, b].map(({ view }) => view.players[view.you.seat].goals)).toEqual([4, 1]);
    expect(b.view.outcome).toEqual({ reason: 'goals', winner: a.view.you.seat });
  });

  test.each([
    ['Visão Noturna alone shows the kick', 'lNl', 0],
    ['Super Muralha alone saves any direction', 'rW', 0],
    ['Gol de Ouro alone scores two', 'Gl', 2],
    ['Visão Noturna can be followed by Super Muralha', 'cNW', 0],
    ['Visão Noturna shows Gol de Ouro, and cannot stop it', 'GNl', 2],
    ['Gol de Ouro beats Super Muralha', 'GW', 2],
    ['Gol de Ouro beats both together', 'GNW', 2],
  ])('each VIP card, alone and combined: %s', async (_, letters, goals) => {
    await bring(a, 'golden-goal');
    await bring(b, 'night-vision', 'super-wall');
    await duel.play(letters);
    const cards = cardsOf(letters);
    expect(lastKick()).toMatchObject({ kick: cards[0], defence: cards.at(-1), goals });
    const seen = b.socket.heard('vip.peek').map(({ kick }) => kick);
    expect(seen).toEqual(letters.includes('N') ? [cards[0]] : []);
  });

  test('timeout: the server plays a basic card when the clock runs out, and no sooner', async () => {
    await bring(a, 'golden-goal');
    await host.advance(TIMEOUT_MS - 1);
    expect(b.view.phase).toBe('kick');
    await host.advance(1);
    await b.play('left');
    expect(lastKick()).toMatchObject({ auto: { kick: true, defence: false } });
    expect(a.view.you.vip).toEqual(['golden-goal']);
  });

  test('disconnection and reconnection: the opponent is told, and the match goes on as it was', async () => {
    await duel.play('lr c');
    await b.socket.close();
    expect(a.socket.heard('player.disconnect')).toHaveLength(1);
    await host.advance(5_000);
    await b.reconnect();
    expect(b.view).toMatchObject({ turn: 2, phase: 'defence', you: { kick: 'center' } });
    await a.play('center');
    expect(lastKick()).toMatchObject({ goals: 0, auto: { kick: false, defence: false } });
  });

  test('security: a card that does not exist is refused, and changes nothing', async () => {
    const stored = host.storage();
    expect((await a.play('top-corner')).code).toBe('bad_request');
    expect(host.storage()).toEqual(stored);
  });

  test('economy: a purchase debits its price in $VIRA, once', async () => {
    await b.take('super-wall');
    await b.take('super-wall');
    expect(await balanceOf(b)).toBe(50);
    expect(b.view.you.vip).toEqual(['super-wall']);
  });

  test('economy: with too small a balance, a card is neither sold nor played', async () => {
    expect(await a.take('golden-goal')).toBe('insufficient_balance');
    expect((await a.play('golden-goal')).code).toBe('vip_not_held');
    expect(await balanceOf(a)).toBe(250);
  });
});

test('§11 stress: concurrent matchmaking at 1,500 matches an hour, for two simulated minutes (50 matches)', async () => {
  const [waves, matchesAWave, waveMs] = [5, 10, 24_000];
  const times = (count, make) => Promise.all(Array.from({ length: count }, make));
  const guests = await times(2 * matchesAWave, () => Guest.arrive(host));
  const finished = new Set();

  for (let wave = 0; wave < waves; wave++) {
    const began = host.runtime.clock.now();
    const lobbies = await Promise.all(guests.map((guest) => ask(guest, 'human')));
    // Ratings drift apart from one wave to the next, so some wait for their window to widen.
    while (!lobbies.every(matchIdOf)) {
      await host.advance(1_000);
      expect(host.runtime.clock.now() - began).toBeLessThan(waveMs);
    }
    const players = await Promise.all(
      guests.map((guest, i) => Seated.join(guest, matchIdOf(lobbies[i]))),
    );
    const pairs = [...new Set(lobbies.map(matchIdOf))].map((id) =>
      players.filter(({ matchId }) => matchId === id),
    );
    expect(pairs.map(({ length }) => length)).toEqual(Array(matchesAWave).fill(2));

    await Promise.all(pairs.map(([one, two]) => new Duel(host, one, two).play(A_WINS)));
    for (const { view, matchId, guest, socket } of players) {
      expect(view.outcome.reason).toBe('goals');
      expect(await liveMatchOf(guest)).toBeNull();
      finished.add(matchId);
      await socket.close();
    }
    await Promise.all(lobbies.map((lobby) => lobby.close()));
    await host.advance(began + waveMs - host.runtime.clock.now());
  }
  expect(finished.size).toBe(1_500 / 30);
}, 120_000);
