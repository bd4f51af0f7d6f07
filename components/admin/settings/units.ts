import type { Path } from '../../../party/partners/rules/difference.ts';
import type { Language } from '../../core/locale.ts';

/** How a stored whole number is shown and typed: seconds for milliseconds, reais for centavos. */
export interface Unit {
  /** The decimal places between the two. */
  places: number;
  before?: string;
  after?: string;
}

const UNITS: [RegExp, Unit][] = [
  [/\.centavos$/, { places: 2, before: 'R$' }],
  [/Ms$/, { places: 3, after: 's' }],
  [/[mM]inutes$/, { places: 0, after: 'min' }],
  [/Hours$/, { places: 0, after: 'h' }],
  [/Percent$/, { places: 0, after: '%' }],
  [
    /^(wallet|arena\.prizes\.(?!same))|^(pass|fusion\.offer).*\.(price|duplicateValue)$/,
    { places: 0, after: '$VIRA' },
  ],
];

export const unitOf = (path: Path): Unit =>
  UNITS.find(([pattern]) => pattern.test(path.join('.')))?.[1] ?? { places: 0 };

/** Money is written the Brazilian way in both languages. */
const languageFor = (unit: Unit, language: Language): Language =>
  unit.before ? 'pt-BR' : language;

export function digitsOf(value: number, unit: Unit, language: Language): string {
  return (value / 10 ** unit.places).toLocaleString(languageFor(unit, language), {
    minimumFractionDigits: unit.before ? unit.places : 0,
    maximumFractionDigits: unit.places,
  });
}

export const amountOf = (value: number, unit: Unit, language: Language): string =>
  [unit.before, digitsOf(value, unit, language), unit.after].filter(Boolean).join('\u00a0');

/**
 * Reads `1.234,50`, `R$ 4,90` or `2,5 s`. A thousands mark that is not followed by three digits can
 * only be a decimal one, as in `4.90`. What would have to be rounded is not read at all.
 */
export function readAmount(typed: string, unit: Unit, language: Language): number | undefined {
  const text = [unit.before, unit.after]
    .reduce<string>(
      (rest, sign) => rest.replace(sign?.toUpperCase() ?? '', ''),
      typed.toUpperCase(),
    )
    .replace(/\s/g, '');
  const grouped =
    languageFor(unit, language) === 'en'
      ? /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/
      : /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/;
  const [, whole, fraction = ''] = grouped.exec(text) ?? /^(\d+)(?:[.,](\d*))?$/.exec(text) ?? [];
  // In Brazil `1,000` is one, and to an English eye a thousand: neither is worth a guess.
  const isDoubtful = !grouped.test(text) && fraction.length === 3 && unit.places < 3;
  if (!whole || isDoubtful || /[1-9]/.test(fraction.slice(unit.places))) return undefined;
  return Number(whole.replace(/\D/g, '') + fraction.padEnd(unit.places, '0').slice(0, unit.places));
}
