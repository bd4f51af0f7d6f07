import { digest } from '../../platform/rules/digest.ts';

/** A key in the directory, with the shard that holds it. */
export interface Entry {
  room: string;
  key: string;
}

/** Hex digits of a hash that choose its shard, so a partner has 256. */
const SHARD_DIGITS = 2;

/** The key is a hash, so the directory never holds a subject or a code that could be read. */
export function entryFor(partner: string, kind: string, name: string): Entry {
  const hash = digest(JSON.stringify([partner, kind, name]));
  return { room: `${partner}.${hash.slice(0, SHARD_DIGITS)}`, key: `${kind}:${hash}` };
}
