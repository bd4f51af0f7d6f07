import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { censusOf } from './census.ts';
import { RECEIPT_KEPT_MS, SETTLING_MS } from './receipts.ts';
import { FORGET } from './retention.ts';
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

describe('a busy room', () => {
  const writesOf = (host) => host.runtime.meter.read().writes[''];

  test('strikes a delivered letter within its next write', async () => {
    const host = counterHost();
    const ana = await enter(host, 'ana', 'demo.busy');
    await ana.send({ type: 'give', by: 5, to: 'demo.b' });
    expect(keysOf(host, 'outbox:')).toHaveLength(1);
    await ana.send({ type: 'add', by: 1 });
    expect(keysOf(host, 'outbox:')).toEqual([]);
    await host.advance(60_000);
    expect(writesOf(host)).toBe(3);
  });

  test.each([
    ['writes no more', () => {}],
    ['is put out of memory', (host) => host.evictIdle()],
    ['posts another that must wait', (host) => host.unreachable.add('counter')],
  ])('that %s still empties its outbox, and gives nothing twice', async (name, then) => {
    const host = counterHost();
    const ana = await enter(host, 'ana', 'demo.busy');
    await ana.send({ type: 'give', by: 5, to: 'demo.b' });
    const isPosting = name.startsWith('posts');
    if (!isPosting) await ana.close();
    then(host);
    if (isPosting) await ana.send({ type: 'give', by: 6, to: 'demo.b' });
    host.unreachable.clear();
    await host.advance(60_000);
    expect(keysOf(host, 'outbox:')).toEqual([]);
    expect((await read(host, 'demo.b')).log).toEqual(isPosting ? [5, 6] : [5]);
  });
});

describe('the receipt of a letter', () => {
  /** A room looks at its receipts when the first letter after it wakes has come. */
  async function receiptsAfterAnother(host) {
    host.evictIdle();
    await give(host, 1, 'demo.b');
    await host.settle();
    return keysOf(host, 'received:').length;
  }

  test('is kept for thirty days', async () => {
    const host = counterHost();
    await give(host, 1, 'demo.b');
    await host.advance(RECEIPT_KEPT_MS - 1);
    expect(await receiptsAfterAnother(host)).toBe(2);
    await host.advance(1);
    expect(await receiptsAfterAnother(host)).toBe(2);
  });

  test('outlasts the repeats of a server that was down for longer', async () => {
    const host = counterHost();
    const ana = await enter(host, 'ana', 'demo.busy');
    await ana.send({ type: 'give', by: 5, to: 'demo.b' });
    host.stop();
    await host.advance(2 * RECEIPT_KEPT_MS);
    host.start();
    expect(await receiptsAfterAnother(host)).toBe(2);
    await host.advance(SETTLING_MS);
    expect((await read(host, 'demo.b')).count).toBe(6);
    expect(await receiptsAfterAnother(host)).toBe(2);
  });
});

test('a room that is to be forgotten first delivers its letters, and then leaves nothing', async () => {
  const host = counterHost();
  const ana = await enter(host, 'ana');
  host.unreachable.add('counter');
  await ana.send({ type: 'give', by: 5, to: 'demo.b' });
  await ana.send({ type: 'plan', name: FORGET, in: 1000 });
  await host.advance(600_000);
  expect(Object.keys(host.storage())).toEqual(['counter/demo.a']);

  host.unreachable.clear();
  await host.advance(120_000);
  expect(Object.keys(host.storage())).toEqual(['counter/demo.b']);
  expect(await read(host, 'demo.a')).toEqual({ count: 0, log: [] });
  expect((await read(host, 'demo.b')).count).toBe(5);
});

test('letters to more sleeping rooms than the server can open go a few at a time', async () => {
  const host = counterHost({ VIRA_DESCRIPTORS: '240' });
  const ana = await enter(host, 'ana');
  const rooms = Array.from({ length: 60 }, (_, i) => `demo.r${i}`);
  for (const to of rooms) await ana.send({ type: 'give', by: 1, to });
  for (let second = 0; second < 240; second++) {
    expect(censusOf(host.runtime).isExhausted).toBe(false);
    await host.advance(1000);
  }
  expect(keysOf(host, 'received:')).toHaveLength(rooms.length);
  expect(keysOf(host, 'outbox:')).toEqual([]);
  expect(host.faults).toEqual([]);
});
