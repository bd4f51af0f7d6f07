import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ManualClock } from '../clock.ts';
import { pageSchema } from '../paging.ts';
import { Batch } from './batch.ts';
import { Listing } from './listing.ts';
import { MemoryStorage } from './memory-storage.ts';

class Written extends Batch {
  save = () => this.write();
}

function open() {
  const storage = new MemoryStorage(new ManualClock(), () => undefined);
  const listing = new Listing('row');
  const change = async (work) => {
    const batch = new Written(storage);
    await work(batch);
    await batch.save();
  };
  const page = (request) => listing.page(new Batch(storage), { limit: 100, ...request });
  return {
    storage,
    page,
    put: (id, at, terms, row = id) => change((batch) => listing.put(batch, { id, at, terms, row })),
    remove: (id) => change((batch) => listing.remove(batch, id)),
    async pages(request) {
      const pages = [await page(request)];
      while (pages.at(-1).next) pages.push(await page({ ...request, after: pages.at(-1).next }));
      return pages.map(({ rows }) => rows);
    },
  };
}

/** As typed, and as it must be understood. */
const WORDS = [
  ['João', 'joao'],
  ['JOA\u0303O', 'joao'],
  ['jo', 'jo'],
  ['jo\tão', 'jo ao'],
  [' Jo \n ao ', 'jo ao'],
  ['ALL', 'all'],
  ['🐉', '🐉'],
  ['🐉 Açaí', '🐉 acai'],
];

test('after any puts and removals, the pages say what a plain array says', async () => {
  const word = fc.constantFrom(...WORDS);
  const step = fc.record({
    id: fc.constantFrom('a', 'ab', 'b', 'c d', 'é', '7'),
    at: fc.constantFrom(0, 9, 10, Number.MAX_SAFE_INTEGER),
    words: fc.option(fc.array(word, { maxLength: 3 }), { freq: 4 }),
  });
  const steps = fc.array(step, { maxLength: 20, size: 'max' });
  const property = fc.asyncProperty(
    steps,
    word,
    fc.integer({ min: 1, max: 4 }),
    async (steps, [typed, meant], limit) => {
      const list = open();
      let plain = [];
      for (const [n, { id, at, words }] of steps.entries()) {
        plain = plain.filter((it) => it.id !== id);
        if (words) plain.push({ id, at, n, terms: words.map((it) => it[1]) });
        await (words
          ? list.put(
              id,
              at,
              words.map((it) => it[0]),
              n,
            )
          : list.remove(id));
      }
      plain.sort((a, b) => b.at - a.at || (a.id < b.id ? 1 : -1));
      const having = (fits) => plain.filter(({ terms }) => fits(terms)).map(({ n }) => n);

      const pages = await list.pages({ limit });
      expect(pages.flat()).toEqual(having(() => true));
      expect(pages).toHaveLength(Math.max(1, Math.ceil(plain.length / limit)));
      expect((await list.pages({ limit, term: typed })).flat()).toEqual(
        having((terms) => terms.includes(meant)),
      );
      expect((await list.pages({ limit, prefix: typed })).flat().sort()).toEqual(
        having((terms) => terms.some((term) => term.startsWith(meant))).sort(),
      );

      for (const { id } of plain) await list.remove(id);
      expect((await list.storage.list({ prefix: '', limit: 1 })).size).toBe(0);
    },
  );
  await fc.assert(property, { numRuns: 100 });
});

test('a prefix gives rows in the order of their terms, each once however many fit', async () => {
  const list = open();
  await list.put('first', 1, ['Ana', 'Anita']);
  await list.put('second', 2, ['André']);
  await list.put('other', 3, ['Bia']);
  expect((await list.pages({ prefix: 'AN', limit: 1 })).flat()).toEqual(['first', 'second']);
});

test('a blank search lists every row', async () => {
  const list = open();
  await list.put('a', 1, ['', ' ']);
  await list.put('b', 2, ['x']);
  expect(await list.page({ term: ' \t', prefix: ' ' })).toEqual({ rows: ['b', 'a'] });
});

test('a cursor holds when its row goes and newer ones come', async () => {
  const list = open();
  for (const at of [1, 2, 3, 4]) await list.put(`r${at}`, at, []);
  const { next } = await list.page({ limit: 2 });
  await list.remove('r3');
  await list.put('r5', 5, []);
  expect(await list.page({ limit: 2, after: next })).toEqual({ rows: ['r2', 'r1'] });
});

test('the cursor after the longest term and id is one that the API accepts', async () => {
  const list = open();
  for (const id of ['a', 'b']) await list.put(id.repeat(200), 1, ['x'.repeat(300)]);
  const { next } = await list.page({ limit: 1, prefix: 'x' });
  expect(pageSchema.parse({ after: next }).after).toMatch(/a{200}$/);
});
