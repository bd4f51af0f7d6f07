import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_WINDOW, LONGEST_WAIT_MS, meetingTime, nextMeeting, rivalFor } from './pairing.ts';

const ratings = fc.integer({ min: 500, max: 3000 });
const seekers = fc.array(fc.record({ rating: ratings, since: fc.nat(20_000) }));

test.each([
  [0, 0],
  [100, 0],
  [150, 1000],
  [350, 5000],
  [600, 10_000],
  [2000, 10_000],
])('ratings %i apart meet once either has waited %i ms', (gap, wait) => {
  expect(meetingTime({ rating: 1500, since: 7 }, { rating: 1500 + gap, since: 99 })).toBe(7 + wait);
});

test('the next meeting is the earliest that any two could have', () => {
  fc.assert(
    fc.property(seekers, (waiting) => {
      const times = waiting.flatMap((one, i) =>
        waiting.slice(i + 1).map((other) => meetingTime(one, other)),
      );
      expect(nextMeeting(waiting)?.at ?? Infinity).toBe(Math.min(...times));
    }),
  );
});

/** Runs a queue as the lobby does, and shows `look` who is left after each arrival. */
function run(arrivals, look) {
  let [waiting, now] = [[], 0];
  for (const { rating, pause } of arrivals) {
    now += pause;
    for (let next; (next = nextMeeting(waiting))?.at <= now;) {
      waiting = waiting.filter((each) => !next.pair.includes(each));
    }
    const newcomer = { rating, since: now };
    const rival = rivalFor(waiting, newcomer);
    waiting = rival ? waiting.filter((each) => each !== rival) : [...waiting, newcomer];
    look(waiting, now);
  }
}

test('nobody waits ten seconds unless they are alone', () => {
  const arrivals = fc.array(fc.record({ rating: ratings, pause: fc.nat(6000) }), { minLength: 20 });
  fc.assert(
    fc.property(arrivals, (all) =>
      run(all, (waiting, now) => {
        const overdue = waiting.some(({ since }) => now - since >= LONGEST_WAIT_MS);
        expect(overdue && waiting.length > 1).toBe(false);
      }),
    ),
  );
});

test('of 2,000 who arrive at once, at most one for each 100 points is ever waiting', () => {
  const crowd = fc.sample(ratings, 2000).map((rating) => ({ rating, pause: 0 }));
  run(crowd, (waiting) => expect(waiting.length).toBeLessThanOrEqual(2500 / FIRST_WINDOW));
});
