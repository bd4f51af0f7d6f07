import { expect, test } from 'vitest';
import { findMatches } from './match.ts';
import { ELEMENTS } from './piece.ts';
import { applyStep } from './step.ts';
import { remix, shuffle } from './stir.ts';
import { diceFor } from './stream.ts';
import { hasMove } from './swap.ts';
import { SEED } from './testing/fixtures.ts';
import { board, picture } from './testing/picture.ts';

function stirred(method, before, dice = diceFor(SEED, 'test'), elements = ELEMENTS) {
  const step = method({ board: before, elements, dice, reason: 'booster' });
  const after = applyStep(before, step);
  expect(findMatches(after)).toEqual([]);
  expect(hasMove(after)).toBe(true);
  expect(after.ice).toEqual(before.ice);
  return { step, after };
}

const MIXED = board`
    F O W E A
    W f* # F L
    E A~ F w| W
    L F W E F`;

const census = ({ pieces }) => pieces.map((piece) => JSON.stringify(piece)).sort();

test('a shuffle moves the same pieces about, and leaves eggs, holes and ice in place', () => {
  const { step, after } = stirred(shuffle, MIXED);
  expect(step.type).toBe('shuffle');
  expect(picture(after)).not.toBe(picture(MIXED));
  expect(census(after)).toEqual(census(MIXED));
  expect([after.pieces[1].kind, after.pieces[7]]).toEqual(['egg', null]);
});

test('a remix redraws the gems from the elements of the stage, and touches nothing else', () => {
  const { after } = stirred(remix, MIXED, undefined, ['fire', 'water', 'earth', 'shadow']);
  expect(picture(after).replace(/[FWES]/g, '?')).toBe(`
    ? O ? ? ?
    ? f* # ? ?
    ? ?~ ? w| ?
    ? ? ? ? ?`);
});

test('when no order of the pieces has a move, a shuffle redraws them', () => {
  const { step } = stirred(shuffle, board`F W E A L S F W`);
  expect(step.type).toBe('remix');
});

test('when dragons rule out every move, they change element and stay dragons', () => {
  const { after } = stirred(remix, board`f W e* A`);
  expect(after.pieces.map(({ kind }) => kind)).toEqual(['hatchling', 'gem', 'drake', 'gem']);
});

test('a stir ends with a move even if the dice always show the same face', () => {
  const before = board`
    F W E A
    E A F W`;
  expect(stirred(shuffle, before, () => 0).step.type).toBe('remix');
});
