import { expect, test } from 'vitest';
import { ManualClock } from './clock.ts';
import { LIMITS } from './limits.ts';
import { Pulse } from './pulse.ts';

const TO_ANSWER_MS = LIMITS.deadAfterMs - LIMITS.quietAfterMs;

test.each([
  ['before its probe', 0, ['quiet']],
  ['after its probe', LIMITS.quietAfterMs, ['quiet', 'quiet']],
])('a server that stalls %s gives a socket its whole time to answer', async (_, from, probes) => {
  const timers = new ManualClock();
  let stalled = 0;
  const heard = [];
  const pulse = new Pulse(
    { now: () => timers.now() + stalled, at: (at, call) => timers.at(at - stalled, call) },
    { quiet: () => heard.push('quiet'), dead: () => heard.push('dead') },
  );
  pulse.heard();
  pulse.start();
  await timers.advance(from);
  stalled = 60_000;
  await timers.advance(from ? TO_ANSWER_MS : LIMITS.quietAfterMs);
  await timers.advance(TO_ANSWER_MS - 1);
  expect(heard).toEqual(probes);
  await timers.advance(1);
  expect(heard).toEqual([...probes, 'dead']);
});
