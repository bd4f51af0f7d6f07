import { handSize, type Hand } from '../cards.ts';
import { verdictOf, type Format } from './position.ts';
import { Solver } from './solver.ts';

/** Keys in rising order as 32-bit integers, and their values as 32-bit floats, both in base 64. */
export interface PackedTable {
  readonly keys: string;
  readonly values: string;
}

/** Gol de Ouro and Super Muralha each spare a card. */
const MOST_SPARED = 2;

/** Solves every position that a match can reach, with or without VIP cards on the way. */
export function solveAll(format: Format): ReadonlyMap<number, number> {
  const { deck, kicksEach, suddenDeathPairs } = format;
  const solver = new Solver(format);
  const everyHand = handsWithin(deck);
  for (let taken = 2 * (kicksEach + suddenDeathPairs) - 1; taken >= 0; taken--) {
    const played = taken % (2 * kicksEach);
    const hands = everyHand.filter((hand) => {
      const spared = handSize(hand) + played - handSize(deck);
      return spared >= 0 && spared <= MOST_SPARED;
    });
    // Every kick scored, and one of them for two.
    const widest = Math.ceil(taken / 2) + 1;
    for (let lead = -widest; lead <= widest; lead++) {
      if (verdictOf(format, { taken, kicker: deck, defender: deck, lead }) !== undefined) continue;
      for (const kicker of hands) {
        for (const defender of hands) solver.value({ taken, kicker, defender, lead });
      }
    }
  }
  return solver.solved;
}

function handsWithin(deck: Hand): Hand[] {
  const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);
  return upTo(deck.left).flatMap((left) =>
    upTo(deck.center).flatMap((center) =>
      upTo(deck.right).map((right) => ({ left, center, right })),
    ),
  );
}

export function pack(solved: ReadonlyMap<number, number>): PackedTable {
  const keys = Uint32Array.from(solved.keys()).sort();
  const values = Float32Array.from(keys, (key) => {
    const value = solved.get(key);
    if (value === undefined) throw new RangeError('A key of this format needs over 32 bits.');
    return value;
  });
  return { keys: toBase64(keys.buffer), values: toBase64(values.buffer) };
}

/** Gives a search by halving, so that there is no index to build when a server starts. */
export function unpack(table: PackedTable): (key: number) => number | undefined {
  const keys = new Uint32Array(fromBase64(table.keys));
  const values = new Float32Array(fromBase64(table.values));
  return (key) => {
    let low = 0;
    let high = keys.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[middle] ?? key) < key) low = middle + 1;
      else high = middle;
    }
    return keys[low] === key ? values[low] : undefined;
  };
}

const toBase64 = (buffer: ArrayBuffer): string =>
  btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(''));

function fromBase64(text: string): ArrayBuffer {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes.buffer;
}
