import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../platform/rules/time.ts';
import { slugOf } from './words.ts';

/** How far Brasília's clocks are behind UTC. */
const BEHIND_MS = 3 * HOUR_MS;
/** The number that a spreadsheet keeps for 1 January 1970. */
const SERIAL_OF_1970 = 25_569;

const MONTHS = 'jan fev|feb mar abr|apr mai|may jun jul ago|aug set|sep out|oct nov dez|dec'
  .split(' ')
  .map((name) => new RegExp(`^(${name})`));
const FILLER = /^(de|of|feira|segunda|terca|quarta|quinta|sexta|sabado|domingo|\w+day)$/;
const TIME = /[T\s]+([01]?\d|2[0-3]):([0-5]\d)(?::[0-5]\d(?:\.\d+)?)?\s*(?:([ap])m)?$/i;
const ZONED = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;

/** An instant as Brasília's clocks show it, in the form of ISO 8601. */
export const inBrasilia = (at: number): string =>
  new Date(at - BEHIND_MS).toISOString().slice(0, 19);

function partsOf(text: string): (number | undefined)[] {
  const compact = /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1);
  const words = compact ?? slugOf(text).split('-');
  const parts = words.filter((word) => !FILLER.test(word));
  if (parts.length !== 3) return [];
  const [first = '', second = '', third = ''] = parts;
  const isYearFirst = first.length === 4 && /^\d+$/.test(first);
  const dayFirst = /^\d/.test(first) ? [third, second, first] : [third, first, second];
  const [year = '', month = '', day = ''] = isYearFirst ? parts : dayFirst;
  return [
    Number(year.length === 2 ? `20${year}` : year),
    Number(month) || MONTHS.findIndex((name) => name.test(month)) + 1,
    Number(day.replace(/(st|nd|rd|th)$/, '')),
  ];
}

/** When a day of this century begins in Brasília. In "01/02/2027" the day comes first. */
export function readDay(text: string): number | undefined {
  if (/^[4-6]\d{4}$/.test(text)) return (Number(text) - SERIAL_OF_1970) * DAY_MS + BEHIND_MS;
  const [year = 0, month = 0, day = 0] = partsOf(text);
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal && year >= 2000 && year < 2100 ? date.getTime() + BEHIND_MS : undefined;
}

/** When something that is good until this date ends: at its time, or else with the whole day. */
export function readDeadline(text: string): number | undefined {
  if (ZONED.test(text)) {
    return readDay(text.slice(0, 10)) === undefined ? undefined : Date.parse(text) || undefined;
  }
  const day = readDay(text.replace(TIME, ''));
  const [, hours = '0', minutes = '0', half] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  // Midnight is what a spreadsheet writes for a date that has no time.
  const time = hour * HOUR_MS + Number(minutes) * MINUTE_MS || DAY_MS;
  return day === undefined ? undefined : day + time;
}

/** It can be read only with the month first, as "12/31/2027". */
export const isMonthFirst = (text: string): boolean =>
  /^(0?[1-9]|1[0-2])[/.-](1[3-9]|2\d|3[01])[/.-]\d/.test(text);

/** It can be read either way round, as "01/02/2027". */
export const isReversible = (text: string): boolean =>
  /^(0?[1-9]|1[0-2])[/.-](0?[1-9]|1[0-2])[/.-]\d/.test(text);
