import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, patched, valueAt } from './difference.ts';

test('a row that is added or removed is one difference', () => {
  const [a, b, c] = [{ n: 1 }, { n: 2 }, { n: 3 }];
  expect(differences([a, b, c], [b, c])).toEqual([{ path: [0], before: a }]);
  expect(differences([a, c], [a, b, c])).toEqual([{ path: [1], after: b }]);
});

test('two documents have no differences only if they are equal, and each one is real', () => {
  const json = fc.jsonValue({ maxDepth: 2 }).map((it) => JSON.parse(JSON.stringify(it)));
  fc.assert(
    fc.property(json, json, (one, other) => {
      expect(differences(one, structuredClone(one))).toEqual([]);
      const found = differences(one, other);
      if (found.length === 0) expect(one).toEqual(other);
      for (const { path, before, after } of found) {
        if (before !== undefined) expect(valueAt(one, path)).toBe(before);
        if (after !== undefined) expect(valueAt(other, path)).toBe(after);
      }
    }),
  );
});

test('a patch merges objects, removes with null and replaces lists', () => {
  const target = { a: { b: 1, c: 2 }, list: [1, 2] };
  expect(patched(target, { a: { b: null, d: 3 }, list: [9] })).toEqual({
    a: { c: 2, d: 3 },
    list: [9],
  });
});
