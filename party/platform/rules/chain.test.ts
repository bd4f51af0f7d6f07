import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstBrokenLink, link } from './chain.ts';
import { digest } from './digest.ts';

const chainOf = (items) => items.reduce((log, data, i) => [...log, link(log.at(-1), i, data)], []);

test("an entry's hash is the SHA-256 of its canonical JSON, whatever the order of its keys", () => {
  expect(digest('abc')).toMatch(/^ba7816bf8f01cfea414140de5dae2223/);
  expect(link(undefined, 5, { b: 1, a: 2 }).hash).toBe(
    digest('{"at":5,"data":{"a":2,"b":1},"n":0,"previous":null}'),
  );
});

test('changing, retiming, renumbering or removing an entry breaks the chain there', () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { minLength: 2, maxLength: 8 }), fc.nat(), (items, pick) => {
      const log = JSON.parse(JSON.stringify(chainOf(items)));
      const i = pick % (log.length - 1);
      expect(firstBrokenLink(log)).toBe(-1);
      for (const field of ['data', 'at', 'n']) {
        expect(firstBrokenLink(log.with(i, { ...log[i], [field]: log[i][field] + 1 }))).toBe(i);
      }
      expect(firstBrokenLink(log.toSpliced(i, 1))).toBe(i);
    }),
  );
});
