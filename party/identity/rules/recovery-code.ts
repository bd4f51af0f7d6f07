import type { Chance } from '../../platform/rules/chance.ts';

/** No two of these look alike, in print or by hand. Twenty of them are 97 bits. */
const SYMBOLS = '0123456789ACDEFGHJKMNPQRTVWXY';
const LOOK_ALIKES: Record<string, string> = {
  O: '0',
  I: '1',
  L: '1',
  Z: '2',
  S: '5',
  B: '8',
  U: 'V',
};
const LENGTH = 20;
const WELL_FORMED = new RegExp(`^[${SYMBOLS}]{${LENGTH}}$`);

const grouped = (symbols: string): string => symbols.replace(/.{4}(?=.)/g, '$&-');

export function drawRecoveryCode(chance: Chance): string {
  const draw = (): string => SYMBOLS.charAt(chance.integer(0, SYMBOLS.length - 1));
  return grouped(Array.from({ length: LENGTH }, draw).join(''));
}

/** The code as it was drawn, from what a person typed or pasted. */
export function readRecoveryCode(typed: string): string | undefined {
  const symbols = typed
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/./g, (symbol) => LOOK_ALIKES[symbol] ?? symbol);
  return WELL_FORMED.test(symbols) ? grouped(symbols) : undefined;
}
