import type { Entry } from '../../platform/rules/chain.ts';
import type { Match } from './match.ts';
import type { LogLine } from './replay.ts';

/** An entry of the log that the server stands by, and with it every entry before. */
export interface Head {
  readonly hash: string;
  /** Only once the match has ended: until then, a count of entries would give away a purchase. */
  readonly n?: number;
}

/** The entry of the last reveal, or the opening before there is one, or the last of all at the end. */
export function headOf({ history, outcome }: Match, log: readonly Entry<LogLine>[]): Head {
  const entry = log.findLast(
    ({ data }) =>
      outcome ?? (data.type === 'open' || (data.type === 'play' && data.turn === history.length)),
  );
  if (!entry) throw new Error('The log has no opening.');
  return outcome ? { hash: entry.hash, n: entry.n } : { hash: entry.hash };
}
