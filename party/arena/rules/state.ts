import type { Queue } from './config.ts';
import type { Outcome } from './events.ts';

/** A forced match is also `finished` or `void`. */
export const MATCH_STATES = ['live', 'finished', 'void', 'forced'] as const;
export type MatchState = (typeof MATCH_STATES)[number];

export function statesOf(outcome: Outcome | null): MatchState[] {
  if (!outcome) return ['live'];
  const state = outcome.reason === 'void' ? 'void' : 'finished';
  return outcome.revision ? [state, 'forced'] : [state];
}

/** A list is searched by one term, so each pair of filters is a term of its own. */
export const termOf = (state?: MatchState, queue?: Queue): string =>
  [state, queue].filter(Boolean).join(' ');
