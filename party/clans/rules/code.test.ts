import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { drawClanCode, readClanCode, spellCode } from './code.ts';

const codes = fc.integer().map((seed) => drawClanCode(seededChance(seed)));

test('a code is read in any case, with spaces or any dash', () => {
  fc.assert(
    fc.property(codes, fc.constantFrom('-', ' ', ' – ', ''), (code, gap) => {
      expect(readClanCode(` ${spellCode(code).replace('-', gap)}\n`)).toBe(code);
    }),
  );
});

test('one wrong character, or two that changed places, never make another code', () => {
  const letters = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz0123456789'.split(''));
  fc.assert(
    fc.property(codes, fc.nat(7), fc.nat(7), letters, (code, i, j, letter) => {
      const typed = Array.from(code);
      const slips = [typed.with(i, letter), typed.with(i, typed[j]).with(j, typed[i])];
      for (const slip of slips.map((it) => it.join(''))) {
        expect(readClanCode(slip)).toBe(slip === code ? code : undefined);
      }
    }),
  );
});
