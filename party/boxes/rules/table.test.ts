import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { boxSlice, DEFAULT_BOXES } from './slice.ts';
import { draw, oddsOf } from './table.ts';

test('in any table, the share of tickets that win a reward is exactly its odds', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 12 });
  const property = fc.property(weights, (each) => {
    const table = each.map((weight, amount) => ({ asset: 'vira', amount, weight }));
    let tickets;
    draw(table, {
      integer(min, max) {
        tickets = Array.from({ length: max - min + 1 }, (_, i) => min + i);
        return min;
      },
    });
    const drawn = tickets.map((ticket) => draw(table, { integer: () => ticket }).amount);
    for (const { amount, chance } of oddsOf(table)) {
      expect(drawn.filter((it) => it === amount).length / tickets.length).toBe(chance);
    }
  });
  fc.assert(property, { numRuns: 50 });
});

test('20,000 seeded openings give each reward as often as the player is told', () => {
  const OPENINGS = 20_000;
  const context = { config: DEFAULT_BOXES, chance: seededChance(7) };
  const command = { type: 'box.open', kind: 'box-prize' };
  const prizes = Array.from({ length: OPENINGS }, () => boxSlice.apply(null, command, context));
  const [{ odds }] = boxSlice.view(null, context).kinds;
  expect(odds.map(({ chance }) => chance)).toEqual([0.4, 0.28, 0.07, 0.16, 0.07, 0.02]);
  for (const { asset, amount, chance } of odds) {
    const won = prizes.filter(
      ({ value }) => value.result.asset === asset && value.result.amount === amount,
    );
    const deviation = Math.sqrt(OPENINGS * chance * (1 - chance));
    expect(Math.abs(won.length - OPENINGS * chance)).toBeLessThan(3.5 * deviation);
  }
});
