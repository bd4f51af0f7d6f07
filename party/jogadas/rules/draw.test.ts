import fc from 'fast-check';
import { expect, test } from 'vitest';
import { secureChance, seededChance } from '../../platform/chance.ts';
import { DEFAULT_RANGES, draw, remember } from './draw.ts';

test.each([
  ['turbo', 10, 30, 45.3],
  ['normal', 5, 15, 29.6],
])('%s draws every integer from %i to %i equally often', (mode, min, max, chiSquareLimit) => {
  const chance = seededChance(7);
  const expected = 1000;
  const counts = new Map();
  for (let i = 0; i < expected * (max - min + 1); i++) {
    const { value } = draw(mode, DEFAULT_RANGES, chance);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const values = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual(values);
  // The limits are the 99.9th percentiles for 20 and 10 degrees of freedom.
  const chiSquare = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(chiSquare).toBeLessThan(chiSquareLimit);
});

test('the secure source reaches both ends of a range, and nothing outside it', () => {
  const values = Array.from(
    { length: 2000 },
    () => draw('normal', DEFAULT_RANGES, secureChance).value,
  );
  expect([Math.min(...values), Math.max(...values)]).toEqual([5, 15]);
});

test('the history is the last three, newest first', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), (draws) => {
      expect(draws.reduce(remember, [])).toEqual(draws.slice(-3).reverse());
    }),
  );
});
