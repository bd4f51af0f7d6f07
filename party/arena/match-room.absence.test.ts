import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Guest, testArcade } from '../testing/arcade.ts';
import { matchParty } from './protocol.ts';
import { replay } from './rules/replay.ts';
import { ask, Duel, liveMatchOf, matchIdOf, Seated } from './testing/duel.ts';
import { A_WINS, cardsOf } from './testing/table.ts';

let host, duel, a, b;
const timeLeft = ({ view }) => view.clock.endsAt - host.clock.now();
const forfeitTo = ({ view }) => ({ reason: 'forfeit', winner: view.you.seat });
const VOID = { reason: 'void', winner: null };

async function begin() {
  duel = await Duel.start(testArcade());
  ({ host, a, b } = duel);
}

async function storedOutcome() {
  const { entries } = await host.rooms.call(matchParty, a.matchId, { type: 'match.log' });
  return replay(entries).value.outcome;
}

beforeEach(begin);
afterEach(() => expect(host.faults).toEqual([]));

describe('a player who does not move', () => {
  test('is played for when the clock runs out, and their late move changes nothing', async () => {
    await a.play('left');
    await host.advance(22_499);
    expect(a.view.history).toEqual([]);
    await host.advance(1);
    expect(a.view.history).toMatchObject([{ auto: { kick: false, defence: true } }]);
    expect((await b.play('left', 1)).code).toBe('wrong_turn');
  });

  test('forfeits at the third missed decision', async () => {
    await a.play('left');
    await host.advance(45_000);
    await duel.play('l l');
    await host.advance(22_500);
    expect(b.socket.heard('match.end')).toMatchObject([{ outcome: forfeitTo(a) }]);
  });
});

describe('a player who drops', () => {
  test('reloads into the same seat, with the same kick down and the opponent told', async () => {
    await duel.play('lr c');
    const before = b.view;
    await b.socket.close();
    expect(a.socket.heard().at(-1)).toMatchObject({
      type: 'player.disconnect',
      seat: before.you.seat,
    });

    const back = await Seated.join(b.guest, await liveMatchOf(b.guest));
    expect(back.socket.heard().map(({ type }) => type)).toEqual(['ready', 'match.join']);
    expect(back.view).toEqual(before);
    expect(before.you.kick).toBe('center');
    expect(a.socket.heard().at(-1)).toMatchObject({ type: 'match.join', seat: before.you.seat });
  });

  test('loses no time to a short absence', async () => {
    await host.advance(20_000);
    await a.socket.close();
    await host.advance(19_000);
    await a.reconnect();
    expect([a.view.phase, timeLeft(a)]).toEqual(['kick', 2_500]);
  });

  test('cannot stall the match by connecting and closing over and over', async () => {
    for (let i = 0; i < 9; i++) {
      await a.socket.close();
      await host.advance(5_000);
      await a.reconnect();
    }
    expect(b.view.phase).toBe('defence');
  });

  test('is played for after the grace, forfeits, and can come back to see it', async () => {
    await a.socket.close();
    await host.advance(19_999);
    expect(b.view.phase).toBe('kick');
    await host.advance(1);
    await b.play('left');
    await b.play('left');
    await host.advance(5_000);
    expect(b.view.outcome).toEqual(forfeitTo(b));
    await a.reconnect();
    expect(a.view).toMatchObject({ phase: 'over', outcome: forfeitTo(b) });
  });

  test('first forfeits when both drop, even if the empty room is unloaded meanwhile', async () => {
    await duel.play('ll');
    await b.socket.close();
    await a.socket.close();
    host.evictIdle();
    await host.advance(20_000);
    expect(await storedOutcome()).toEqual(forfeitTo(a));
    expect([await liveMatchOf(a.guest), await liveMatchOf(b.guest)]).toEqual([null, null]);
  });

  test('finds the match as it was after the room is unloaded', async () => {
    await duel.play('lr c');
    const before = a.view;
    host.cutSockets();
    await host.settle();
    host.evictIdle();
    await b.reconnect();
    await a.reconnect();
    expect(a.view).toEqual(before);
  });
});

test('a second tab takes the seat over: the first is told, and the opponent notices nothing', async () => {
  const [first, heard] = [a.socket, b.frames.length];
  await a.reconnect();
  expect([first.dismissal, first.isOpen]).toEqual(['replaced', false]);
  expect(b.frames).toHaveLength(heard);
  expect(await a.play('left')).toBeUndefined();
});

test('an opponent who never shows up voids the match after 20 s, and frees both', async () => {
  const [keen, absent] = [await Guest.arrive(host), await Guest.arrive(host)];
  await ask(absent, 'human');
  const player = await Seated.join(keen, matchIdOf(await ask(keen, 'human')));
  expect((await player.play('left')).code).toBe('match_not_started');
  await host.advance(20_000);
  expect(player.socket.heard('match.end')).toMatchObject([{ outcome: VOID }]);
  expect([await liveMatchOf(keen), await liveMatchOf(absent)]).toEqual([null, null]);
});

describe('a server that goes down', () => {
  test('begins the clock and the grace again, however long it was down', async () => {
    await duel.play('lr c');
    await host.advance(20_000);
    host.stop();
    await host.advance(3_600_000);
    host.start();
    await host.advance(19_000);
    await b.reconnect();
    await a.reconnect();
    expect([a.view.turn, a.view.phase, timeLeft(a)]).toEqual([2, 'defence', 20_000]);
  });

  test('voids a match that neither player returns to', async () => {
    await duel.play('lr');
    host.restart();
    await host.advance(60_000);
    expect(await storedOutcome()).toEqual(VOID);
  });

  test.each([
    ['brief', 'yes', 20_000, 0],
    ['long', 'yes', 1000, 60_000],
    ['long, on a cloud', '', 1000, 60_000],
  ])('costs nothing in a loop of outages that are %s', async (_, VIRA_RESIDENT, upMs, downMs) => {
    duel = await Duel.start(testArcade(1, { VIRA_RESIDENT }));
    ({ host, a, b } = duel);
    await duel.play('lr');
    for (let crashes = 0; crashes < 10; crashes++) {
      host.stop();
      await host.advance(downMs);
      host.start();
      await host.advance(upMs);
    }
    await a.reconnect();
    await b.reconnect();
    expect(a.view).toMatchObject({ turn: 2, phase: 'kick', outcome: null });
  });

  test('that is only a cloud starting a process for each alarm lets a match end', async () => {
    duel = await Duel.start(testArcade(1, { VIRA_RESIDENT: '' }));
    ({ host, a, b } = duel);
    await duel.play('lr');
    for (let alarms = 0; alarms < 5; alarms++) {
      host.restart();
      await host.advance(20_000);
    }
    expect(await storedOutcome()).toEqual(VOID);
  });

  test('at any step of a match loses no move, repeats none, and frees both players', async () => {
    const cards = cardsOf(A_WINS);
    const movesSeenBy = ({ view }) => view.history.length * 2 + (view.commitment ? 1 : 0);
    let step = 0;
    do {
      await begin();
      host.crashAtStep(++step);
      while (!a.view.outcome) {
        await duel.mover.play(cards[movesSeenBy(a)]);
        if (a.socket.isOpen) continue;
        const told = movesSeenBy(a);
        await a.reconnect();
        await b.reconnect();
        expect([0, 1]).toContain(movesSeenBy(a) - told);
      }
      await host.advance(5_000);
      if (host.willCrash) break;
      expect(a.view.history.flatMap(({ kick, defence }) => [kick, defence])).toEqual(cards);
      expect([await liveMatchOf(a.guest), await liveMatchOf(b.guest)]).toEqual([null, null]);
      expect(host.faults).toEqual([]);
    } while (step < 100);
    expect(step).toBeGreaterThan(cards.length);
  });

  test('just after a move was stored, in its one write, had told nobody yet', async () => {
    host.crashAtStep(2);
    await a.play('left');
    expect(host.willCrash).toBe(true);
    await b.play('left');
    expect([host.willCrash, b.view.history]).toEqual([false, []]);
    await b.reconnect();
    expect(b.view.history).toHaveLength(1);
  });
});
