import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ManualClock } from '../platform/clock.ts';
import { Batch } from '../platform/storage/batch.ts';
import { Listing } from '../platform/storage/listing.ts';
import { MemoryStorage } from '../platform/storage/memory-storage.ts';
import { testArcade } from '../testing/arcade.ts';
import { listMail, pageOf, rowOf, unlistMail } from './protocol.ts';
import { SHARDS } from './rules/mail.ts';
import { LETTERS_A_VOLUME, shelve } from './rules/volumes.ts';

const idOf = (n) => n.toString(16).padStart(8, '0');
const deliver = (host, { call, ...to }) => host.rooms.send(to, { call, deliver: true });
const roomsIn = (host) => Object.keys(host.storage()).filter((room) => room.startsWith('list/'));

async function everyPage(read, request) {
  const pages = [];
  for (let after; pages.length === 0 || after;) {
    pages.push(await read({ ...request, after }));
    after = pages.at(-1).next;
  }
  return pages;
}

class Writable extends Batch {
  store = () => this.write();
}

/** The same rows in a single room. */
async function inOneRoom(rows) {
  const [listing, storage] = [new Listing('row'), new MemoryStorage(new ManualClock(), () => {})];
  for (const listed of rows) {
    const batch = new Writable(storage);
    await listing.put(batch, listed);
    await batch.store();
  }
  return (request) => listing.page(new Batch(storage), request);
}

test('shards give the very pages that one room would', async () => {
  const terms = fc.subarray(['ana', 'anabela', 'bia']);
  const rows = fc.array(fc.record({ n: fc.nat(40), at: fc.nat(9), terms }), {
    size: 'medium',
    maxLength: 40,
  });
  const requests = [{}, { term: 'bia' }, { prefix: 'an' }];
  await fc.assert(
    fc.asyncProperty(rows, fc.integer({ min: 2, max: 9 }), async (all, limit) => {
      const host = testArcade();
      const listed = all.map(({ n, ...rest }) => ({ id: idOf(n), row: n, ...rest }));
      for (const each of listed) await deliver(host, listMail('demo', 'players', each));
      const [one, many] = [
        await inOneRoom(listed),
        (it) => pageOf(host.rooms, 'demo', 'players', it),
      ];
      for (const request of requests.map((it) => ({ ...it, limit }))) {
        expect(await everyPage(many, request)).toEqual(await everyPage(one, request));
      }
    }),
    { numRuns: 5 },
  );
});

test('rows spread over every shard, and each is found and removed by its id', async () => {
  const host = testArcade();
  for (let n = 0; n < SHARDS; n++) {
    await deliver(host, listMail('demo', 'orders', { id: idOf(n), at: n, terms: [], row: n }));
  }
  expect(roomsIn(host)).toHaveLength(SHARDS);
  await deliver(host, unlistMail('demo', 'orders', idOf(7)));
  const found = [7, 8].map((n) => rowOf(host.rooms, 'demo', 'orders', idOf(n)));
  expect(await Promise.all(found)).toEqual([null, 8]);
});

test('a full shard of matches opens a volume, and an older row is still changed in place', async () => {
  const host = testArcade();
  const put = (at, row) =>
    deliver(host, listMail('demo', 'matches', { id: idOf(at * SHARDS), at, terms: [], row }));
  const fill = (starts, latest) => {
    const volumes = JSON.stringify([1, { starts, letters: LETTERS_A_VOLUME, latest }]);
    return host.load({ 'list/demo.matches': { volumes } });
  };
  await put(1, 'a');
  await fill([], 1);
  for (const at of [2, 3]) await put(at, 'b');
  await fill([2], 3);
  for (const [at, row] of [
    [4, 'c'],
    [5, 'd'],
    [1, 'ended'],
    [3, 'ended'],
  ])
    await put(at, row);

  expect(roomsIn(host)).toEqual(
    ['', '-volume-1', '-volume-2'].map((it) => `list/demo.matches${it}`),
  );
  for (const limit of [1, 2, 3, 9]) {
    const pages = await everyPage((it) => pageOf(host.rooms, 'demo', 'matches', it), { limit });
    expect(pages.flatMap(({ rows }) => rows)).toEqual(['d', 'c', 'ended', 'b', 'ended']);
  }
  const byId = [1, 2, 5, 6].map((at) => rowOf(host.rooms, 'demo', 'matches', idOf(at * SHARDS)));
  expect(await Promise.all(byId)).toEqual(['ended', 'b', 'd', null]);
  expect(host.faults).toEqual([]);
});

test('no volume opens at an instant that an earlier one already holds', () => {
  const full = { starts: [], letters: LETTERS_A_VOLUME, latest: 7 };
  expect([7, 8].map((at) => shelve(full, at).volume)).toEqual([0, 1]);
});
