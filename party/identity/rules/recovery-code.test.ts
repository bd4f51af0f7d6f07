import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { drawRecoveryCode, readRecoveryCode } from './recovery-code.ts';

test('a code is read back in any case, with any spacing, and with letters for look-alike digits', () => {
  const twins = { 0: 'O', 1: 'l', 2: 'Z', 5: 'S', 8: 'B', V: 'u' };
  const gaps = fc.constantFrom('', ' ', '-', '–', '.', '\n', '\u200b');
  fc.assert(
    fc.property(fc.integer(), gaps, (seed, gap) => {
      const code = drawRecoveryCode(seededChance(seed));
      expect(code).toMatch(/^(\w{4}-){4}\w{4}$/);
      const typed = [...code.replaceAll('-', '')].map((it) => twins[it] ?? it.toLowerCase());
      expect(readRecoveryCode(` ${typed.join(gap)} `)).toBe(code);
    }),
  );
});

test('codes use 29 symbols, so that one has 97 bits', () => {
  const chance = seededChance(1);
  const codes = Array.from({ length: 50 }, () => drawRecoveryCode(chance));
  expect(new Set(codes.join('').replaceAll('-', '')).size).toBe(29);
});

test.each(['', 'A'.repeat(19), 'A'.repeat(21), 'Ç'.repeat(20)])('%j is not a code', (typed) => {
  expect(readRecoveryCode(typed)).toBeUndefined();
});
