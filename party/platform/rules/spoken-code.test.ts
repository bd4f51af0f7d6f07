import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../chance.ts';
import { drawCode, readCode, spellCode } from './spoken-code.ts';

test('a code is read back as it is spelt, and has no character that looks like another', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const code = drawCode(seededChance(seed));
      expect(spellCode(code)).toMatch(/^[^01OIL]{4}-[^01OIL]{4}$/);
      expect(readCode(spellCode(code))).toBe(code);
    }),
  );
});

test.each(['K7M2QX9P', ' k7m2 Qx9p\n', 'K7M2–QX9P', 'k 7 m 2-q x 9 p', '\u200eK7M2\u00a0QX9P'])(
  '%j is the code k7m2qx9p',
  (typed) => expect(readCode(typed)).toBe('k7m2qx9p'),
);

test.each(['', 'k7m2', 'k7m2qx9pp', 'k7m2qx90', 'k7m2.qx9p'])('%j is no code', (typed) =>
  expect(readCode(typed)).toBeUndefined(),
);
