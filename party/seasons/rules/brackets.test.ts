import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seasonsConfigSchema } from '../protocol.ts';
import { bracketOf, DEFAULT_BRACKETS, faultIn, FUSION_BRACKETS, HONOURS } from './brackets.ts';

const spans = (...pairs) => pairs.map(([from, to]) => ({ tier: 'gold', from, to, prize: {} }));

test('gold is #1, #2-5, #6-10 and #11-20, silver is 21 to 100, and bronze is the rest', () => {
  const edges = [1, 2, 5, 6, 10, 11, 20, 21, 100, 101, 100_000];
  const found = edges.map((rank) => bracketOf(DEFAULT_BRACKETS, rank));
  expect(found.map(({ tier, from }) => `${tier} ${from}`).join()).toBe(
    'gold 1,gold 2,gold 2,gold 6,gold 6,gold 11,gold 11,silver 21,silver 21,bronze 101,bronze 101',
  );
  expect(faultIn(DEFAULT_BRACKETS)).toBeUndefined();
});

test('brackets are accepted exactly when they put every place in one and only one', () => {
  const drafts = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 0, -1, 1), fc.nat(3)), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(drafts, fc.boolean(), (draft, isEndless) => {
      let free = 1;
      const pairs = draft.map(([slip, length]) => {
        const from = Math.max(1, free + slip);
        free = from + length + 1;
        return [from, from + length];
      });
      const brackets = spans(...pairs, [free, isEndless ? null : free]);
      const holders = (rank) => brackets.filter((it) => bracketOf([it], rank)).length;
      const isPartition = Array.from({ length: 30 }, (_, i) => holders(i + 1)).every(
        (n) => n === 1,
      );
      expect(faultIn(brackets) === undefined).toBe(isPartition);
    }),
  );
});

test('a fault names the place', () => {
  expect(faultIn(spans([1, 5], [5, null]))).toBe('Brackets overlap at place 5');
  expect(faultIn(spans([1, null], [9, null]))).toBe('Brackets overlap at place 9');
  expect(faultIn(spans([1, 5], [7, null]))).toBe('No bracket holds place 6');
  expect(faultIn(spans([1, 5], [6, 4]))).toBe('The bracket from place 6 ends before it begins');
});

test("12a Brackets: Dragon Fusion's own split the same places with no overlap", () => {
  const places = (brackets) => brackets.map(({ tier, from, to }) => [tier, from, to]);
  expect(places(FUSION_BRACKETS)).toEqual(places(DEFAULT_BRACKETS));
  const config = seasonsConfigSchema.parse({ fusion: {} });
  expect(config.fusion.brackets).toEqual(FUSION_BRACKETS);
  expect(config['arena-pure'].brackets).toEqual(DEFAULT_BRACKETS);
});

test('12 Mapping: a better place pays more gold and gems, and only Ouro has an honour', () => {
  const prizes = [1, 5, 10, 20, 100, 101].map((rank) => bracketOf(FUSION_BRACKETS, rank).prize);
  expect(prizes.map(({ gold }) => gold)).toEqual([10_000, 6000, 4000, 2500, 1200, 400]);
  expect(prizes.map(({ gems }) => gems)).toEqual([500, 300, 200, 120, 50, 15]);
  expect(prizes.map((prize) => HONOURS.findIndex((id) => prize[id]))).toEqual([0, 1, 1, 1, -1, -1]);
});
