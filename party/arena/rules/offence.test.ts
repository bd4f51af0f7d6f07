import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyTable } from '../testing/happenings.ts';
import { A, B, Table } from '../testing/table.ts';
import { act } from './act.ts';
import { playOf } from './action.ts';
import { DIRECTIONS } from './cards.ts';
import { offenceOf } from './offence.ts';
import { replay } from './replay.ts';
import { moverOf, turnOf } from './turn.ts';

const attempt = ({ chance, now }, match, { seat, turn, card }) =>
  act(match, playOf(seat, turn, card, chance), now);

function verdict(table, move) {
  const step = attempt(table, table.match, move);
  return step.ok ? null : offenceOf(table.match, move.seat, move, step.error.code);
}

test('a move that was legal at any earlier moment is never an offence, however late it comes', () => {
  const cards = [...DIRECTIONS, 'night-vision', 'super-wall', 'golden-goal'];
  const property = fc.property(anyTable(30), (build) => {
    const table = build();
    for (let length = 1; length <= table.log.length; length++) {
      const then = replay(table.log.slice(0, length)).value;
      const moves = cards.map((card) => ({ seat: moverOf(then), turn: turnOf(then), card }));
      const legal = moves.filter((move) => attempt(table, then, move).ok);
      expect(legal.filter((move) => verdict(table, move))).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test('a second look at one kick is a repeat, and a look at a later kick is an offence', () => {
  const table = new Table().grant(B, 'night-vision').play('lN');
  expect(verdict(table, { seat: B, turn: 1, card: 'night-vision' })).toBeNull();
  table.play('l rr l');
  expect(verdict(table, { seat: B, turn: 3, card: 'night-vision' })).toBe('vip_already_used');
});

test("a VIP card in the pure queue, or a defender's card as a kick, is an offence", () => {
  const kick = (card) => ({ seat: A, turn: 1, card });
  expect(verdict(new Table({ queue: 'pure' }), kick('golden-goal'))).toBe('vip_disabled');
  expect(verdict(new Table().grant(A, 'super-wall'), kick('super-wall'))).toBe('wrong_role');
});
