import { firstBrokenLink, type Entry } from '../../platform/rules/chain.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Outcome } from './events.ts';
import type { Match } from './match.ts';
import { replay, type LogLine } from './replay.ts';
import { entriesOf } from './verify-shape.ts';

export type VerifyErrorCode =
  | 'not_a_log'
  | 'bad_entry'
  | 'broken_chain'
  | 'unknown_rules'
  | 'bad_log'
  | 'unfinished'
  | 'wrong_head';

export interface Verified {
  entries: Entry<LogLine>[];
  match: Match;
  outcome: Outcome;
  /** The hash of the last entry, which covers all the others. */
  head: string;
}

/**
 * Checks an exported log, which may be any value at all. Anyone can compute fresh hashes, so only
 * `head` tells the match that was played from another legal one.
 */
export function verify(exported: unknown, head?: string): Result<Verified, VerifyErrorCode> {
  const read = entriesOf(exported);
  if (!read.ok) return read;
  const entries = read.value;
  const chain = checkChain(entries);
  if (!chain.ok) return chain;
  const replayed = replay(entries);
  if (!replayed.ok) return replayed;

  const [match, last] = [replayed.value, entries.at(-1)];
  if (!match.outcome || !last) return refuse('unfinished', 'The log stops before the match ends.');
  if (head !== undefined && head !== last.hash) {
    return refuse('wrong_head', `The log's head is ${last.hash}, not the one given.`);
  }
  return ok({ entries, match, outcome: match.outcome, head: last.hash });
}

function checkChain(entries: Entry<LogLine>[]): Result<null, 'broken_chain'> {
  try {
    const broken = firstBrokenLink(entries);
    return broken < 0
      ? ok(null)
      : refuse('broken_chain', `The hash chain breaks at entry ${broken}.`);
  } catch {
    // JSON can spell what has no canonical form, such as 1e999 or half a surrogate pair.
    return refuse('broken_chain', 'An entry holds a value that cannot be hashed.');
  }
}
