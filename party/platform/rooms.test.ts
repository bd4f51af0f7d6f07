import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { Rooms } from './rooms.ts';
import { counterHost, counterParty } from './testing/counter-room.ts';

test('a call that is never answered is given up at the time limit, and reported', async () => {
  const host = counterHost();
  let outcome;
  await new Promise((called) => {
    const silent = { get: () => ({ fetch: () => new Promise(() => called()) }) };
    new Rooms(host.runtime, () => ({ counter: silent }))
      .call(counterParty, 'demo.a', { type: 'read' })
      .catch(({ code }) => (outcome = code));
  });
  await host.advance(LIMITS.callTimeoutMs - 1);
  expect(outcome).toBeUndefined();
  await host.advance(1);
  expect(outcome).toBe('unavailable');
  expect(host.faults).toHaveLength(1);
});
