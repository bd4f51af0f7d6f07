import { expect, test } from 'vitest';
import { cascade } from './cascade.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { slideOf } from './testing/fixtures.ts';
import { board, picture } from './testing/picture.ts';

/** Swaps under a sky that is drawn too: each column drops its lowest piece first. */
function swapUnder(sky, before, from, to, points = DEFAULT_SETTINGS.points) {
  const streams = Array.from({ length: sky.columns }, (_, column) => ({
    key: 'sky',
    elements: ['shadow'],
    blocks: 0,
    upcoming: sky.pieces
      .filter((_, cell) => cell % sky.columns === column)
      .map(({ element }) => element)
      .reverse(),
  }));
  return cascade({ board: before, streams }, slideOf(before, from, to), points);
}

const SKY = board`
    E L A E
    L A E L
    A E L A`;

test('pieces fall past holes, and each column refills from its own drops', () => {
  const before = board`
    S L S W
    W # E S
    F F S F`;
  const { board: after, steps } = swapUnder(SKY, before, [2, 3], [2, 2]);
  expect(picture(after)).toBe(`
    A E L W
    S # S S
    W L E S`);
  expect(steps[2].falls).toContainEqual({ from: 1, to: 9 });
  expect(steps[2].nextDrops).toEqual(['light', 'air', 'earth', 'air']);
});

test('what falls into a line clears in a second wave, worth double', () => {
  const before = board`
    S W W E
    F F W F
    E S A L`;
  const { board: after, steps } = swapUnder(SKY, before, [1, 3], [1, 2]);
  expect(steps.map(({ type, points }) => [type, points])).toEqual([
    ['swap', undefined],
    ['clear', 60],
    ['fall', undefined],
    ['clear', 120],
    ['fall', undefined],
  ]);
  expect(picture(after)).toBe(`
    A A E A
    S E L E
    E S A L`);
});

test('the multiplier of a cascade stops at its limit', () => {
  const before = board`
    S W W E
    F F W F`;
  const points = { ...DEFAULT_SETTINGS.points, maxMultiplier: 1 };
  expect(swapUnder(SKY, before, [1, 3], [1, 2], points).steps[3].points).toBe(60);
});

test('eggs that reach the lowest cell of a column are rescued, one after another', () => {
  const before = board`
    O S W S
    O W S W
    F F S F
    # S W L`;
  const { board: after, steps } = swapUnder(SKY, before, [2, 3], [2, 2]);
  expect(steps.filter(({ type }) => type === 'rescue')).toEqual([
    { type: 'rescue', cells: [8], points: 500 },
    { type: 'rescue', cells: [8], points: 500 },
  ]);
  expect(picture(after)).toBe(`
    E E L S
    L S W W
    A W S S
    # S W L`);
});
