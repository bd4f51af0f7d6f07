import { describe, expect, test } from 'vitest';
import { A, B, Table } from '../testing/table.ts';
import { MOST_DEPARTURES, MOST_RESTARTS } from './presence.ts';

const VOID = { reason: 'void', winner: null };
const forfeitTo = (winner) => ({ reason: 'forfeit', winner });
const timeLeft = (table) => table.view('spectator').clock.endsAt - table.now;

/** One kick has been revealed, and B's clock has just begun to run. */
const secondTurn = (terms) => new Table(terms).play('ll').wait(2_500);

describe('arriving', () => {
  test('the first turn starts once both players are there', () => {
    const table = new Table({ arrivals: [A] }).wait(19_000);
    expect(table.view(A)).toMatchObject({ phase: 'waiting', clock: null });
    expect(table.join(B).view(A)).toMatchObject({ phase: 'kick', clock: { startsAt: 21_500 } });
  });

  test.each([[[A]], [[]]])('a match is void after 20 s if only seats %j arrive', (arrivals) => {
    const table = new Table({ arrivals });
    expect(table.wait(19_999).match.outcome).toBeNull();
    expect(table.wait(1).match.outcome).toEqual(VOID);
  });
});

describe('leaving', () => {
  test('the opponent is told when the grace ends, and when the player is back', () => {
    const table = secondTurn().leave(B);
    expect(table.events.at(-1)).toEqual({
      type: 'player.disconnect',
      seat: B,
      graceEndsAt: 22_500,
    });
    expect(table.view(A).players[B].graceEndsAt).toBe(22_500);
    expect(table.join(B).events.at(-1)).toEqual({ type: 'match.join', seat: B });
    expect(table.view(A).players[B].graceEndsAt).toBeNull();
  });

  test('a short absence costs no time, even with a second left', () => {
    const table = secondTurn().wait(19_000).leave(B).wait(15_000).join(B);
    expect(timeLeft(table)).toBe(1_000);
    expect(table.view(B)).toMatchObject({ phase: 'kick', you: { missed: 0 } });
  });

  test("an absence during the reveal or the opponent's move gains no time", () => {
    expect(timeLeft(secondTurn().leave(A).wait(5_000).join(A))).toBe(15_000);
    expect(timeLeft(new Table().play('ll').leave(B).wait(2_000).join(B))).toBe(20_500);
  });

  test('after 20 s of grace the server plays', () => {
    const table = secondTurn().wait(10_000).leave(B);
    expect(table.wait(19_999).view(A).phase).toBe('kick');
    expect(table.wait(1).view(A).phase).toBe('defence');
  });

  test('once the grace is over nobody is kept waiting, and the third auto-play forfeits', () => {
    const table = secondTurn().leave(B).wait(20_000).play('l r');
    expect(table.wait(2_500).lastReveal).toMatchObject({ turn: 3, auto: { defence: true } });
    expect(table.wait(2_500).match.outcome).toEqual(forfeitTo(A));
  });

  test('a player who returns after the grace carries on', () => {
    const table = secondTurn().leave(B).wait(25_000).join(B).play('l r r');
    expect(table.view(B)).toMatchObject({ turn: 4, you: { missed: 0 } });
  });

  test('leaving and returning over and over holds up a decision by one grace at most', () => {
    const table = secondTurn();
    for (let i = 0; i < 13; i++) table.leave(B).wait(3_000).join(B);
    expect(table.leave(B).wait(999).view(A).phase).toBe('kick');
    expect(table.wait(1).view(A).phase).toBe('defence');
  });

  test('a seat that has left too often is no longer waited for', () => {
    const table = secondTurn();
    for (let i = 0; i < MOST_DEPARTURES; i++) table.leave(B).join(B);
    expect(table.attempt({ type: 'leave', seat: B })).toBe('no_change');
  });

  test('with the switch on, the end of the grace forfeits at once, whoever is to move', () => {
    const table = secondTurn({ forfeitOnDisconnect: true }).leave(A).wait(15_000).play('l');
    expect(table.wait(4_999).match.outcome).toBeNull();
    expect(table.wait(1).match.outcome).toEqual(forfeitTo(B));
  });
});

describe('both leaving', () => {
  test.each([
    [A, B],
    [B, A],
  ])('seat %i, the first to leave, forfeits once both graces are over', (first, second) => {
    const table = secondTurn().leave(first).wait(1_000).leave(second);
    expect(table.wait(19_999).match.outcome).toBeNull();
    expect(table.wait(1).match.outcome).toEqual(forfeitTo(second));
  });

  test('a return wipes the slate, so the one who stayed away is first', () => {
    const table = secondTurn().leave(A).leave(B).join(A).leave(A).wait(20_000);
    expect(table.match.outcome).toEqual(forfeitTo(A));
  });

  test('the first to leave loses even if the other runs out of auto-plays before', () => {
    const table = new Table().play('l').timeOut().timeOut().play('r r');
    table.wait(1_000).leave(A).wait(1_000).leave(B).join(B).wait(19_000).leave(B);
    expect(table.view(B).you.missed).toBe(2);
    expect(table.wait(60_000).match.outcome).toEqual(forfeitTo(B));
  });

  test('before the first reveal the match is void', () => {
    expect(new Table().play('l').leave(A).leave(B).wait(20_000).match.outcome).toEqual(VOID);
  });
});

describe('a server restart', () => {
  const afterAnHourDown = (table) => {
    table.now += 3_600_000;
    return table.act({ type: 'restart' });
  };

  test('the clock and the grace begin again', () => {
    const table = afterAnHourDown(secondTurn().wait(19_000)).wait(19_000).join(A).join(B);
    expect(timeLeft(table)).toBe(20_000);
    expect(table.view(B)).toMatchObject({ turn: 2, phase: 'kick' });
  });

  test('the match is void if it cut off both players and neither returns', () => {
    expect(afterAnHourDown(secondTurn()).wait(20_000).match.outcome).toEqual(VOID);
  });

  test('a player who had left before it is still the first to leave', () => {
    const table = afterAnHourDown(secondTurn().leave(A));
    expect(table.wait(19_999).match.outcome).toBeNull();
    expect(table.wait(1).match.outcome).toEqual(forfeitTo(B));
  });

  const crashLoop = (table) => {
    for (let i = 0; i < MOST_RESTARTS; i++) afterAnHourDown(table);
    return table;
  };

  test('a crash loop costs no turn, and its count begins again when a player is back', () => {
    const table = crashLoop(crashLoop(secondTurn()).join(A)).wait(19_999).join(A).join(B);
    expect(timeLeft(table)).toBe(20_000);
    expect(table.view(B)).toMatchObject({ turn: 2, phase: 'kick', outcome: null });
  });

  test('a crash loop with no end voids the match, and blames nobody', () => {
    expect(afterAnHourDown(crashLoop(secondTurn().leave(A))).match.outcome).toEqual(VOID);
  });
});
