import { expect, test } from 'vitest';
import { lifeChecksOf, summaryOf } from './checks.ts';

/** Three stages a day, to the end on day 20. */
const steady = Array.from({ length: 60 }, (_, i) => ({
  ...{ attempts: 10, victories: 7, hatched: 2, evolved: 1, idleMinutes: 0 },
  ...{ stagesWon: Math.min(60, 3 * (i + 1)), stars: Math.min(120, 6 * (i + 1)) },
  ...{ creatures: Math.min(32, i + 4), gold: 1500, gems: 100, energy: 10 },
}));

function failures(change) {
  const days = steady.map((day, i) => ({ ...day, ...change(i + 1) }));
  const summaries = [steady, days].map((life) => summaryOf({ seed: 1, days: life }, 60));
  return lifeChecksOf(summaries, 60).flatMap(({ name, passed }) => (passed ? [] : name));
}

test('a steady player keeps every promise of the economy', () => {
  expect(failures(() => ({}))).toEqual([]);
});

test.each([
  [/first hatching/, (day) => day === 1 && { hatched: 0 }],
  [/first evolution/, (day) => day <= 2 && { evolved: 0 }],
  [/stuck/, (day) => day === 9 && { ...steady[7], evolved: 0 }],
  [/in a row/, (day) => day > 4 && day < 15 && { stagesWon: 12 }],
  [/campaign ends/, (day) => day >= 13 && { stagesWon: 60 }],
  [/campaign ends/, (day) => day >= 20 && { stagesWon: 59 }],
  [/Idle/, () => ({ idleMinutes: 6 })],
  [/gold/, (day) => ({ gold: day * 2000 })],
  [/gems/, () => ({ gems: 0 })],
])('one seed that breaks a promise fails its check: %s', (name, change) => {
  expect(failures(change).join()).toMatch(name);
});
