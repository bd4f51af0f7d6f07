import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seasonAt, seasonNumbered } from './calendar.ts';

test('a season lasts 28 days, from a Monday at 00:00 UTC', () => {
  expect(seasonAt(Date.parse('2026-02-10T12:00Z'))).toEqual({
    number: 2,
    startsAt: Date.parse('2026-01-26T00:00Z'),
    endsAt: Date.parse('2026-02-23T00:00Z'),
  });
});

test('the next season opens at the very instant that one closes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5000 }), (number) => {
      const { endsAt } = seasonNumbered(number);
      expect(seasonAt(endsAt - 1).number).toBe(number);
      expect(seasonAt(endsAt)).toMatchObject({ number: number + 1, startsAt: endsAt });
    }),
  );
});
