import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterIdle, IDLE_PERIOD_MS, LEAST_DEVIATION, rate, RATING_FLOOR } from './rating.ts';
import { isProvisional, NEW_RATING, seasonScore } from './scale.ts';

const rated = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
const after = (player, rival, points) => rate(player, [{ rival, points }]);
const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyone = fc.record({
  rating: between(RATING_FLOOR, 3200),
  deviation: between(LEAST_DEVIATION, 350),
  volatility: between(0.04, 0.1),
});

test("Glickman's worked example comes out as in his paper", () => {
  const { rating, deviation, volatility } = rate(rated(1500, 200), [
    { rival: rated(1400, 30), points: 1 },
    { rival: rated(1550, 100), points: 0 },
    { rival: rated(1700, 300), points: 0 },
  ]);
  // The paper rounds as it goes, so its last digit is not exact.
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
});

test('between two newcomers, one gains what the other loses', () => {
  expect(after(NEW_RATING, NEW_RATING, 1).rating).toBeCloseTo(1662.3109, 3);
  expect(after(NEW_RATING, NEW_RATING, 0).rating).toBeCloseTo(1337.6891, 3);
  expect(after(NEW_RATING, NEW_RATING, 1).deviation).toBeCloseTo(290.319, 3);
});

test("each whole day away widens the deviation, up to a newcomer's", () => {
  const idle = (days) => afterIdle(rated(1800, 200), days * IDLE_PERIOD_MS);
  expect(idle(0.99)).toEqual(rated(1800, 200));
  expect(idle(-3)).toEqual(rated(1800, 200));
  expect(idle(1).deviation).toBeCloseTo(200.2714, 3);
  expect(idle(2).deviation).toBeCloseTo(afterIdle(idle(1), IDLE_PERIOD_MS).deviation, 9);
  expect(idle(5000)).toEqual(rated(1800, 350));
});

test('a rating stops at the floor', () => {
  expect(after(rated(410, 200), rated(410, 60), 0).rating).toBe(RATING_FLOOR);
});

test('a win never lowers a rating, a loss never raises it, and all stays within bounds', () => {
  fc.assert(
    fc.property(anyone, anyone, (player, rival) => {
      const [loss, draw, win] = [0, 0.5, 1].map((points) => after(player, rival, points));
      expect(win.rating).toBeGreaterThanOrEqual(player.rating);
      expect(loss.rating).toBeLessThanOrEqual(player.rating);
      for (const next of [loss, draw, win]) {
        expect(next.rating).toBeGreaterThanOrEqual(RATING_FLOOR);
        expect(next.deviation).toBeGreaterThanOrEqual(LEAST_DEVIATION);
        expect(next.deviation).toBeLessThanOrEqual(350);
        expect(next.volatility).toBeLessThanOrEqual(0.1);
        expect(seasonScore(next)).toBeGreaterThan(0);
      }
    }),
  );
});

test('one lucky win scores less than an even record, though its rating is higher', () => {
  const lucky = after(NEW_RATING, rated(1700, 60), 1);
  let regular = NEW_RATING;
  for (let n = 0; n < 20; n++) regular = after(regular, rated(1500, 80), n % 2);
  expect(lucky.rating).toBeGreaterThan(regular.rating + 300);
  expect(seasonScore(lucky)).toBeLessThan(seasonScore(regular));
  expect([isProvisional(lucky), isProvisional(regular)]).toEqual([true, false]);
});
