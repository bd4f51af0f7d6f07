import { expect, test } from 'vitest';
import { ManualClock } from './clock.ts';
import { Limiter } from './limiter.ts';

test('a limiter remembers only so many clients, and forgets the quietest first', () => {
  const limiter = new Limiter({ burst: 1, everyMs: 1000, clients: 2 });
  const process = { clock: new ManualClock() };
  for (const client of ['ana', 'bia', 'ana', 'caio']) limiter.count(process, client);
  const waits = ['ana', 'bia', 'caio'].map((client) => limiter.waitMs(process, client));
  expect(waits).toEqual([2000, 0, 1000]);
});
