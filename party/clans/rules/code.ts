import { drawCode, readCode, spellCode } from '../../platform/rules/spoken-code.ts';
import type { Chance } from '../../platform/rules/chance.ts';

export { spellCode };

/** A prime above the value of any character, so one wrong or two swapped ones always show. */
const MODULUS = 37;

const addsUp = (code: string): boolean =>
  Array.from(code).reduce((sum, it, i) => sum + parseInt(it, 36) * (i + 1), 0) % MODULUS === 0;

/** One of 23 billion, in the form that names its room. */
export function drawClanCode(chance: Chance): string {
  const code = drawCode(chance);
  return addsUp(code) ? code : drawClanCode(chance);
}

/** Reads a code as people type it. A slip of the finger is caught here, with no room to ask. */
export function readClanCode(typed: string): string | undefined {
  const code = readCode(typed);
  return code && addsUp(code) ? code : undefined;
}
