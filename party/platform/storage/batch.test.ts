import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ManualClock } from '../clock.ts';
import { LIMITS } from '../limits.ts';
import { Batch } from './batch.ts';
import { MemoryStorage } from './memory-storage.ts';
import { collection, record } from './records.ts';

const empty = () => new MemoryStorage(new ManualClock(), () => undefined);

test('a record of an older format goes through each upgrade since', () => {
  const upgrades = [(name) => ({ name }), (older) => ({ ...older, level: 1 })];
  const [first, second, third] = [0, 1, 2].map((n) => record('player', upgrades.slice(0, n)));
  expect(third.decode(first.encode('Ana'))).toEqual({ name: 'Ana', level: 1 });
  expect(third.decode(second.encode({ name: 'Bia' }))).toEqual({ name: 'Bia', level: 1 });
  expect(third.encode({ name: 'Bia', level: 7 })).toBe('[3,{"name":"Bia","level":7}]');
});

test('a record from a newer server is refused, never misread', () => {
  expect(() => record('player').decode('[2,{}]')).toThrow(/format 2.*up to 1/);
});

test('a batch reads its own writes, and storage has none of them until it is written', async () => {
  const storage = empty();
  const [kept, dropped] = [record('kept'), record('dropped')];
  await storage.put({ dropped: dropped.encode(1) });
  const batch = new Batch(storage);
  batch.put(kept, 2);
  batch.delete(dropped);
  expect([await batch.get(kept), await batch.get(dropped)]).toEqual([2, undefined]);
  expect(storage.snapshot()).toEqual({ dropped: '[1,1]' });
  await batch.write();
  expect(storage.snapshot()).toEqual({ kept: '[1,2]' });
});

test('what the strictest host would refuse is refused on every host', () => {
  const batch = new Batch(empty());
  expect(() => batch.put(record('big'), 'ã'.repeat(LIMITS.valueBytes / 2))).toThrow(/too large/);
  expect(() => batch.put(record('k'.repeat(LIMITS.keyBytes + 1)), 1)).toThrow(/too large/);
  for (let i = 0; i < LIMITS.keysPerWrite; i++) batch.put(record(`key-${i}`), i);
  expect(() => batch.put(record('one-more'), 1)).toThrow(/at most 128 keys/);
});

test('pages cover a collection once, in numeric order, either way, and nothing beside it', async () => {
  const ids = fc.uniqueArray(fc.nat(2000), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(
      ids,
      fc.integer({ min: 1, max: 8 }),
      fc.boolean(),
      async (all, limit, reverse) => {
        const items = collection('item');
        const batch = new Batch(empty());
        for (const id of all) batch.put(items.at(id), id);
        for (const key of ['item', 'items:1', 'a']) batch.put(record(key), -1);
        await batch.write();

        const seen = [];
        let after;
        do {
          const page = await batch.list(items, { limit, after, reverse });
          seen.push(...page.items.map(({ value }) => value));
          after = page.next;
        } while (after);
        expect(seen).toEqual(all.toSorted((a, b) => (reverse ? b - a : a - b)));
      },
    ),
  );
});
