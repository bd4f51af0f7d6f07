import { expect, test } from 'vitest';
import { weekEnd, weekNumber } from './week.ts';

test('a week turns on Monday at 00:00 UTC', () => {
  const monday = Date.parse('2027-01-04T00:00:00Z');
  expect(weekNumber(monday)).toBe(weekNumber(monday - 1) + 1);
  expect(weekEnd(monday - 1)).toBe(monday);
  expect(weekEnd(monday)).toBe(Date.parse('2027-01-11T00:00:00Z'));
});
