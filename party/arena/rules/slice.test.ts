import { expect, test } from 'vitest';
import { DEFAULT_CONFIG } from './config.ts';
import { arenaSlice } from './slice.ts';

const context = { now: 0, standing: {} };
const voided = { result: 'void', prizes: DEFAULT_CONFIG.prizes, rival: null, spent: [] };
const seat = (matchId) => ({ type: 'arena.seat', matchId, queue: 'classic' });
const settle = (matchId) => ({ type: 'arena.settle', matchId, ...voided });
const after = (...letters) =>
  letters.reduce(
    (state, letter) => arenaSlice.apply(state, letter, context).value.state,
    arenaSlice.initial,
  );
const liveAfter = (...letters) => arenaSlice.view(after(...letters)).liveMatch;

test('a player is in a match from their seating until its settlement', () => {
  expect(liveAfter(seat('one'))).toBe('one');
  expect(liveAfter(seat('one'), settle('one'))).toBeNull();
  expect(liveAfter(seat('one'), settle('one'), seat('two'))).toBe('two');
});

test('a second live match is refused, and the same one again is not', () => {
  expect(arenaSlice.apply(after(seat('one')), seat('two'), context).error.code).toBe(
    'already_playing',
  );
  expect(liveAfter(seat('one'), seat('one'))).toBe('one');
});

test("another match's settlement leaves the live one alone", () => {
  expect(liveAfter(seat('one'), settle('two'))).toBe('one');
});

test('a seat that arrives after its own settlement does not tie the player up', () => {
  expect(liveAfter(settle('one'), seat('one'))).toBeNull();
});
