import type { Chance } from '../../platform/rules/chance.ts';
import { oneOf } from './sampler.ts';

const INHERITED = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty'];

const ODD_TEXTS = [
  ...INHERITED,
  ...['', ' ', '\0', '\r\n', '\u202e', '\uffff', '-1', '1e9', 'NaN', '9999-99-99', '0000-01-01'],
  ...['../..', '<b>', "'; --", '=1+1', 'İß'.repeat(20), '🐉'.repeat(64), 'x'.repeat(3000)],
];

const ODD_VALUES: unknown[] = [
  ...[null, true, 0, -1, 0.5, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308, [], [null], {}, { length: 9 }],
  ...['\ud83d', { '\udc00': 1 }, Array<number>(600).fill(0)],
  ...ODD_TEXTS,
];

/** As they stand in an address. Several are not UTF-8, or no escape at all. */
const ODD_ESCAPES = ['%', '%zz', '%E0%A4%A', '%C0%AF', '%ED%A0%80', '%FF', '%00', '%2F', '%25'];

/** Every place in a JSON value, as its holder and its key. */
function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [value as Record<string, unknown>, key] as [Record<string, unknown>, string],
    ...placesIn(inner),
  ]);
}

/** A copy in which one field has an odd value, is missing, or has gained an odd neighbour. */
export function mutate(chance: Chance, value: unknown): unknown {
  const copy = structuredClone(value);
  const places = placesIn(copy);
  if (places.length === 0 || chance.integer(0, 19) === 0) return oneOf(chance, ODD_VALUES);
  const [holder, key] = oneOf(chance, places);
  const way = chance.integer(0, 9);
  if (way === 0) Reflect.deleteProperty(holder, key);
  else if (way === 1) {
    const field = { value: { polluted: true }, enumerable: true };
    Object.defineProperty(holder, oneOf(chance, INHERITED), field);
  } else if (way < 6 && typeof holder[key] === 'string') holder[key] = oneOf(chance, ODD_TEXTS);
  else if (way < 6 && typeof holder[key] === 'object') {
    holder[key] = { [oneOf(chance, INHERITED)]: oneOf(chance, ODD_VALUES) };
  } else holder[key] = oneOf(chance, ODD_VALUES);
  return copy;
}

/** JSON text that is cut short, too deep, too large or not UTF-8. */
export function garble(chance: Chance, json: string): string | Uint8Array<ArrayBuffer> {
  const at = chance.integer(0, json.length);
  const depth = oneOf(chance, [40, 600, 2000]);
  const bytes = (...odd: number[]): Uint8Array<ArrayBuffer> => {
    const all = new TextEncoder().encode(`${json}   `);
    all.set(odd, at);
    return all;
  };
  return oneOf(chance, [
    () => json.slice(0, at),
    () => `${json}${json}`,
    () => '['.repeat(depth) + ']'.repeat(depth),
    () =>
      json.replace(/:("[^"]*"|\d+|\{\})}$/, `:${'{"a":'.repeat(depth)}0${'}'.repeat(depth + 1)}`),
    () => json.replace(/\d+/, '1e999'),
    () => json + ' '.repeat(oneOf(chance, [5000, 20_000])),
    () => bytes(0xff),
    () => bytes(0xed, 0xa0, 0x80),
  ])();
}

/** Something that a path's segment or a query's value should not be. */
export const oddPart = (chance: Chance): string =>
  chance.integer(0, 2) === 0
    ? oneOf(chance, ODD_ESCAPES)
    : encodeURIComponent(oneOf(chance, ODD_TEXTS));
