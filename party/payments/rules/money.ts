/** R$ 100.000: the most that a pack may cost, and the highest monthly limit. */
export const MAX_CENTAVOS = 10_000_000;

/** `1990` as `"19.90"`. Money never passes through a fraction, in either direction. */
export const toDecimal = (centavos: number): string =>
  String(centavos).padStart(3, '0').replace(/\d\d$/, '.$&');

/** `"19.9"` as `1990`, or nothing for text that is not an amount. */
export function toCentavos(decimal: string): number | undefined {
  const [, reais, fraction = ''] = /^(\d{1,12})(?:\.(\d{1,2}))?$/.exec(decimal) ?? [];
  return reais === undefined ? undefined : Number(reais + fraction.padEnd(2, '0'));
}
