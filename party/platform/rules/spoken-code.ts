import type { Chance } from './chance.ts';

/** No 0, O, 1, I or L, which are misread for one another. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const LENGTH = 8;

/** One of 850 billion, in the form that names its room. */
export const drawCode = (chance: Chance): string =>
  Array.from({ length: LENGTH }, () => ALPHABET[chance.integer(0, ALPHABET.length - 1)]).join('');

/** Reads a code as people type or paste it: in any case, with spaces or dashes of any kind. */
export function readCode(typed: string): string | undefined {
  const code = typed.toLowerCase().replace(/[\s\p{Pd}\p{Cf}]/gu, '');
  return new RegExp(`^[${ALPHABET}]{${LENGTH}}$`).test(code) ? code : undefined;
}

export const spellCode = (code: string): string =>
  `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`.toUpperCase();
