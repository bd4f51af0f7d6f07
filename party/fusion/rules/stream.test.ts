import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ELEMENTS } from './piece.ts';
import { diceFor, openStream, takeDrops } from './stream.ts';
import { SEED } from './testing/fixtures.ts';

const drops = (seed, column, count) => takeDrops(openStream(seed, column, ELEMENTS), count).taken;

test('a column drops the fair bytes of SHA-256 over the seed, the column and a counter', () => {
  const bytes = [0, 1, 2].flatMap((i) => [
    ...createHash('sha256').update(`${SEED}/column-3/${i}`).digest(),
  ]);
  const fair = bytes.filter((byte) => byte < 252);
  expect(fair.length).toBeLessThan(bytes.length);
  expect(drops(SEED, 3, fair.length)).toEqual(fair.map((byte) => ELEMENTS[byte % 6]));
});

test('each of the 128 bits of the seed changes the drops', () => {
  const flipped = Array.from({ length: 128 }, (_, bit) =>
    (BigInt(`0x${SEED}`) ^ (1n << BigInt(bit))).toString(16).padStart(32, '0'),
  );
  expect(new Set([SEED, ...flipped].map((seed) => drops(seed, 0, 20).join())).size).toBe(129);
});

test('the drops are the same however many are taken at a time', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(8)), (counts) => {
      let rest = openStream(SEED, 0, ELEMENTS);
      const all = counts.flatMap((count) => {
        const next = takeDrops(rest, count);
        rest = next.rest;
        return next.taken;
      });
      expect(all).toEqual(drops(SEED, 0, all.length));
    }),
  );
});

test('dice are fair even when their sides do not divide a byte', () => {
  // Taking every byte would show the faces under 56 in 44% of rolls, not 28%.
  const dice = diceFor(SEED, 'test');
  const low = Array.from({ length: 10_000 }, () => dice(200)).filter((face) => face < 56);
  expect(low.length / 10_000).toBeCloseTo(0.28, 1);
});
