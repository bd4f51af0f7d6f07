import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMatches } from './match.ts';
import { firstWave } from './testing/fixtures.ts';
import { board, picture } from './testing/picture.ts';

test('three in a line clear', () => {
  const before = board`
    F F W L
    E A F L`;
  expect(picture(firstWave(before, [1, 2], [0, 2]).board)).toBe(`
    . . . L
    E A W L`);
});

test('four in a row fuse into a hatchling where the swap landed', () => {
  const before = board`
    F W F F
    E F A L`;
  expect(picture(firstWave(before, [1, 1], [0, 1]).board)).toBe(`
    . f . .
    E W A L`);
});

test('four in a column fuse into a hatchling that clears its column', () => {
  const before = board`
    F E
    W F
    F A
    F L`;
  expect(picture(firstWave(before, [1, 0], [1, 1]).board)).toBe(`
    . E
    f| W
    . A
    . L`);
});

test('an L fuses into a drake', () => {
  const before = board`
    F W F F
    E F A L
    A F L E`;
  expect(picture(firstWave(before, [0, 0], [0, 1]).board)).toBe(`
    W f* . .
    E . A L
    A . L E`);
});

test('a T fuses into a drake', () => {
  const before = board`
    A F L
    F W F
    E F A
    A F L`;
  expect(picture(firstWave(before, [0, 1], [1, 1]).board)).toBe(`
    A W L
    . f* .
    E . A
    A . L`);
});

test('five in a line fuse into an elder, even with another line across them', () => {
  const before = board`
    E A F L E
    F F W F F
    A E F A L
    E A F L E`;
  expect(picture(firstWave(before, [0, 2], [1, 2]).board)).toBe(`
    E A W L E
    . . f@ . .
    A E . A L
    E A . L E`);
});

test('one swap can fuse two dragons, each where its own piece landed', () => {
  const before = board`
    F F W F
    W W F W`;
  expect(picture(firstWave(before, [0, 2], [1, 2]).board)).toBe(`
    . . f .
    . . w .`);
});

test('in a cascade a drake is born where its lines cross, and a hatchling in the middle', () => {
  const fallen = board`
    F W W W W
    F A E A E
    F F F L A`;
  expect(findMatches(fallen).map(({ fusion }) => [fusion.piece.kind, fusion.cell])).toEqual([
    ['hatchling', 3],
    ['drake', 10],
  ]);
});

test('lines that only lie side by side are two matches', () => {
  const fallen = board`
    F F F
    F F F`;
  expect(findMatches(fallen).map(({ fusion }) => fusion)).toEqual([null, null]);
});

test('a line does not run through a hole, an egg or the edge of the board', () => {
  const fallen = board`
    F F # F W
    W W O O O
    A A O A L`;
  expect(findMatches(fallen)).toEqual([]);
});

test('a cleared cell loses one layer of ice, and its neighbours none', () => {
  const before = board`
    F~ F~~ W L~
    E~ A F L`;
  expect(picture(firstWave(before, [1, 2], [0, 2]).board)).toBe(`
    . .~ . L~
    E~ A W L`);
});

test('a wave scores its pieces, its fusions and its ice', () => {
  const before = board`
    F~ W F F
    E F A L`;
  expect(firstWave(before, [1, 1], [0, 1]).points).toBe(4 * 20 + 100 + 50);
});

test('a cell is matched exactly when it is one of three alike in a line', () => {
  const marks = fc.array(fc.constantFrom(...'FFFWW#O'), { minLength: 56, maxLength: 56 });
  fc.assert(
    fc.property(marks, (drawn) => {
      const triples = drawn.flatMap((_, cell) => [
        ...(cell % 8 < 6 ? [[cell, cell + 1, cell + 2]] : []),
        [cell, cell + 8, cell + 16],
      ]);
      const alike = triples.filter((cells) => /FFF|WWW/.test(cells.map((i) => drawn[i]).join('')));
      const fallen = board([drawn.map((mark, i) => (i % 8 ? ' ' : '\n') + mark).join('')]);
      const matched = findMatches(fallen).flatMap(({ cells }) => cells);
      expect(matched.sort()).toEqual([...new Set(alike.flat())].sort());
    }),
  );
});
