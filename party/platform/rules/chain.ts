import canonicalize from 'canonicalize';
import { digest } from './digest.ts';

/** One line of a log. Its hash covers the line and, through the previous hash, all before it. */
export interface Entry<Data> {
  n: number;
  at: number;
  data: Data;
  hash: string;
}

/** The entry that follows `previous`, or opens the log when there is none. */
export function link<Data>(previous: Entry<Data> | undefined, at: number, data: Data): Entry<Data> {
  const n = previous ? previous.n + 1 : 0;
  const hash = digest(String(canonicalize({ n, at, data, previous: previous?.hash ?? null })));
  return { n, at, data, hash };
}

/** The position of the first entry that was changed, moved or inserted, or -1 in a sound log. */
export function firstBrokenLink<Data>(entries: readonly Entry<Data>[]): number {
  return entries.findIndex(
    ({ n, at, data, hash }, i) => n !== i || link(entries[i - 1], at, data).hash !== hash,
  );
}
