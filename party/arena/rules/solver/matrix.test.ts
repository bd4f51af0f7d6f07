import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dot, solveMatrix } from './matrix.ts';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9));

describe('a matrix game', () => {
  it('is won two times in three by a kicker who spreads three directions evenly', () => {
    const replies = [
      [0, 1, 1],
      [1, 0, 1],
      [1, 1, 0],
    ];
    const { value, mix } = solveMatrix({ held: [1, 1, 1], replies });
    expect([value, ...mix]).toEqual(near([2 / 3, 1 / 3, 1 / 3, 1 / 3]));
  });

  it('never plays a card that is not held, however good', () => {
    const { value, mix } = solveMatrix({
      held: [2, 1, 0],
      replies: [
        [0, 1, 1],
        [1, 0, 1],
      ],
    });
    expect([value, ...mix]).toEqual(near([0.5, 0.5, 0.5, 0]));
  });

  it('gives both sides mixes that secure one value, and leaves out only mistakes', () => {
    // Few distinct payoffs make ties, which are the hard case.
    const triple = (of) => fc.tuple(of, of, of);
    const payoffs = triple(triple(fc.integer({ min: 0, max: 4 }).map((n) => n / 4)));
    const hand = triple(fc.nat(2)).filter((counts) => counts.some(Boolean));
    fc.assert(
      fc.property(payoffs, hand, hand, (rows, mine, theirs) => {
        const columns = rows.map((_, j) => rows.map((row) => row[j]));
        const flipped = rows.map((row) => row.map((chance) => 1 - chance));
        const own = solveMatrix({ held: mine, replies: columns.filter((_, j) => theirs[j]) });
        const rival = solveMatrix({ held: theirs, replies: flipped.filter((_, i) => mine[i]) });
        expect(own.value + rival.value).toBeCloseTo(1, 9);
        rows.forEach((row, i) => {
          const cost = own.value - dot(rival.mix, row);
          if (mine[i]) expect(cost).toBeGreaterThan(-1e-9);
          expect(own.mix[i] > 1e-9).toBe(mine[i] > 0 && cost < 1e-9);
        });
      }),
      { numRuns: 500 },
    );
  });
});
