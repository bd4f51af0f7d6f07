import { describe, expect, test } from 'vitest';
import { A, B, Table } from '../testing/table.ts';
import { playOf } from './action.ts';

describe('the clock', () => {
  test('the kicker has 20 s, counted from the end of the toss', () => {
    const table = new Table();
    expect(table.view(B).clock).toEqual({ seat: A, startsAt: 2_500, endsAt: 22_500 });
    expect(table.wait(22_499).view(B).phase).toBe('kick');
    expect(table.wait(1).view(B).phase).toBe('defence');
  });

  test('the defender has 20 s of their own, from the kick', () => {
    const table = new Table().wait(15_000).play('l');
    expect(table.view(B).clock).toEqual({ seat: B, startsAt: 15_000, endsAt: 35_000 });
  });

  test('the reveal costs neither player any time, even if one of them skips it', () => {
    const table = new Table().wait(10_000).play('ll');
    expect(table.view(B).clock).toEqual({ seat: B, startsAt: 12_500, endsAt: 32_500 });
    table.wait(100).play('l');
    expect(table.view(A).clock).toEqual({ seat: A, startsAt: 12_500, endsAt: 32_500 });
  });

  test('the server may not play, or end the match, before a deadline', () => {
    const table = new Table().wait(22_499);
    expect(table.attempt({ ...playOf(A, 1, 'left', table.chance), auto: true })).toBe('not_due');
    expect(table.attempt({ type: 'expire' })).toBe('not_due');
  });
});

describe('auto-play', () => {
  test('the turn log says which cards the server played', () => {
    expect(new Table().timeOut().play('l').lastReveal.auto).toEqual({ kick: true, defence: false });
    expect(new Table().play('l').timeOut().lastReveal.auto).toEqual({ kick: false, defence: true });
  });

  test('each card in the hand is as likely as any other', () => {
    const deck = { left: 8, center: 0, right: 2 };
    const kicks = Array.from(
      { length: 1000 },
      (_, seed) => new Table({ deck, seed }).timeOut().view(A).you.kick,
    );
    expect(new Set(kicks)).toEqual(new Set(['left', 'right']));
    expect(kicks.filter((kick) => kick === 'left').length / 1000).toBeCloseTo(0.8, 1);
  });

  test('the third missed decision in a row forfeits', () => {
    const table = new Table().timeOut().play('l l').timeOut();
    expect(table.view(A)).toMatchObject({ outcome: null, you: { missed: 2 } });
    expect(table.timeOut().match.outcome).toEqual({ reason: 'forfeit', winner: B });
  });

  test('playing a card starts the count again', () => {
    const table = new Table().timeOut().play('l l').timeOut().play('r r r').timeOut();
    expect(table.view(A)).toMatchObject({ outcome: null, you: { missed: 1 } });
  });

  test('a limit of one forfeits at the first missed decision', () => {
    const table = new Table({ autoPlayLimit: 1 }).play('ll').timeOut();
    expect(table.match.outcome).toEqual({ reason: 'forfeit', winner: A });
  });
});
