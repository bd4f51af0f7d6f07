import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counterHost, counterParty, enter } from './testing/counter-room.ts';

const read = (host, room) => host.rooms.call(counterParty, room, { type: 'read' });
const give = (host, by, to, from = 'demo.a') =>
  host.rooms.call(counterParty, from, { type: 'give', by, to });
const keysOf = (host, prefix) =>
  Object.values(host.storage())
    .flatMap(Object.keys)
    .filter((key) => key.startsWith(prefix));

test('the API is answered after the letters that it caused have arrived', async () => {
  const host = counterHost();
  await give(host, 5, 'demo.b');
  expect(host.storage()).toHaveProperty(['counter/demo.b']);
  expect(keysOf(host, 'outbox:')).toEqual([]);
});

test('the API is answered after the letters that a crash left have arrived', async () => {
  const host = counterHost();
  host.crashAtStep(2);
  await give(host, 5, 'demo.b').catch(() => 'the server died before it answered');
  expect(host.storage()).not.toHaveProperty(['counter/demo.b']);
  expect((await read(host, 'demo.a')).count).toBe(-5);
  expect((await read(host, 'demo.b')).count).toBe(5);
});

test('letters wait for a room that is out of reach, and arrive in order', async () => {
  const host = counterHost();
  const ana = await enter(host, 'ana');
  const amounts = Array.from({ length: 110 }, (_, i) => 100 + i);
  host.unreachable.add('counter');
  for (const by of amounts) await ana.send({ type: 'give', by, to: 'demo.b' });
  await host.advance(600_000);
  expect(keysOf(host, 'outbox:')).toHaveLength(amounts.length);

  host.unreachable.clear();
  await host.advance(60_000);
  expect((await read(host, 'demo.b')).log).toEqual(amounts);
  expect(keysOf(host, 'outbox:')).toEqual([]);
});

test('a refused letter is kept aside and reported, and the next ones go on', async () => {
  const host = counterHost();
  await give(host, 13, 'demo.b');
  await give(host, 1, 'demo.b');
  expect((await read(host, 'demo.b')).log).toEqual([1]);
  expect(keysOf(host, 'returned:')).toHaveLength(1);
  expect(keysOf(host, 'outbox:')).toEqual([]);
  expect(host.faults).toHaveLength(1);
});

test('two rooms that write to each other at once do not wait on each other', async () => {
  const host = counterHost();
  await Promise.all([give(host, 1, 'demo.b', 'demo.a'), give(host, 3, 'demo.a', 'demo.b')]);
  expect((await read(host, 'demo.a')).count).toBe(2);
});

test('wherever the server dies, what one room gave the other received exactly once', async () => {
  const rooms = ['demo.a', 'demo.b', 'demo.c'];
  const room = fc.constantFrom(...rooms);
  const gift = fc.tuple(fc.integer({ min: 1, max: 9 }), room, room, fc.integer({ min: 1, max: 8 }));
  await fc.assert(
    fc.asyncProperty(fc.array(gift, { minLength: 1, maxLength: 5 }), async (gifts) => {
      const host = counterHost();
      for (const [by, to, from, step] of gifts) {
        host.crashAtStep(step);
        await give(host, by, to, from).catch(() => 'the server died before it answered');
      }
      await host.advance(120_000);
      host.crashAtStep(Infinity);

      const counts = await Promise.all(rooms.map(async (id) => (await read(host, id)).count));
      expect(counts.reduce((a, b) => a + b)).toBe(0);
      expect(keysOf(host, 'outbox:')).toEqual([]);
      expect(host.faults).toEqual([]);
    }),
    { numRuns: 60 },
  );
});
