import { bytesToHex } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Chance } from './rules/chance.ts';

function chanceFrom(source: RandomGenerator): Chance {
  return {
    integer: (min, max) => uniformInt(source, min, max),
    hex: (bytes) => bytesToHex(Uint8Array.from({ length: bytes }, () => source.next())),
  };
}

const secureSource: RandomGenerator = {
  next: () => crypto.getRandomValues(new Int32Array(1))[0] ?? 0,
  clone: () => secureSource,
  getState: () => [],
};

/** The platform's cryptographic generator. */
export const secureChance: Chance = {
  ...chanceFrom(secureSource),
  hex: (bytes) => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes))),
};

/** A repeatable source for tests, stories and benchmarks. */
export function seededChance(seed: number): Chance {
  const source = xoroshiro128plus(seed);
  // Without a jump, the first output is just the seed's complement.
  source.jump();
  return chanceFrom(source);
}
