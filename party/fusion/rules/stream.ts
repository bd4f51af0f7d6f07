import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Element } from './piece.ts';

/**
 * All luck in a run is SHA-256 of `seed/purpose/counter`. What a player has seen says nothing of
 * what comes next, and drawing for one purpose never disturbs another.
 */
const block = (key: string, counter: number): Uint8Array =>
  sha256(utf8ToBytes(`${key}/${counter}`));

/** Bytes past the last whole multiple of `sides` would favour the low faces, so are skipped. */
const isFair = (byte: number, sides: number): boolean => byte < 256 - (256 % sides);

/** For an index that is known to be in range. */
export function pick<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

/** A uniform integer below `sides`, which is at most 256. */
export type Dice = (sides: number) => number;

export function diceFor(seed: string, purpose: string): Dice {
  let bytes: number[] = [];
  let counter = 0;
  return (sides) => {
    for (;;) {
      const byte = bytes.pop();
      if (byte === undefined) bytes = [...block(`${seed}/${purpose}`, counter++)];
      else if (isFair(byte, sides)) return byte % sides;
    }
  };
}

/** The endless sequence of elements that one column drops. */
export interface DropStream {
  readonly key: string;
  readonly elements: readonly Element[];
  /** How many blocks have been read. */
  readonly blocks: number;
  /** What is left of them; never empty. */
  readonly upcoming: readonly Element[];
}

export function takeDrops(
  stream: DropStream,
  count: number,
): { taken: Element[]; rest: DropStream } {
  const { key, elements } = stream;
  const upcoming = stream.upcoming.slice();
  let { blocks } = stream;
  while (upcoming.length <= count) {
    for (const byte of block(key, blocks++)) {
      if (isFair(byte, elements.length)) upcoming.push(pick(elements, byte % elements.length));
    }
  }
  return { taken: upcoming.splice(0, count), rest: { key, elements, blocks, upcoming } };
}

export const openStream = (
  seed: string,
  column: number,
  elements: readonly Element[],
): DropStream =>
  takeDrops({ key: `${seed}/column-${column}`, elements, blocks: 0, upcoming: [] }, 0).rest;

export const nextDrop = (stream: DropStream): Element => pick(stream.upcoming, 0);
