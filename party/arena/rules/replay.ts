import type { Entry } from '../../platform/rules/chain.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { act } from './act.ts';
import type { Action } from './action.ts';
import { openMatch, RULES_VERSION, type Match, type Opening } from './match.ts';

export type LogLine = Opening | Action;

/** Rebuilds a match by putting each line of its log through the rules again. */
export function replay(
  log: readonly Pick<Entry<LogLine>, 'at' | 'data'>[],
): Result<Match, 'bad_log' | 'unknown_rules'> {
  const [first, ...rest] = log;
  if (first?.data.type !== 'open') return refuse('bad_log', 'The log has no opening.');
  if (first.data.rules !== RULES_VERSION) {
    return refuse('unknown_rules', `The log was played under rules version ${first.data.rules}.`);
  }

  let match = openMatch(first.data, first.at);
  for (const [i, { at, data }] of rest.entries()) {
    if (data.type === 'open') return refuse('bad_log', `Line ${i + 1} opens the match again.`);
    const step = act(match, data, at);
    if (!step.ok) return refuse('bad_log', `Line ${i + 1} is illegal: ${step.error.message}`);
    match = step.value.match;
  }
  return ok(match);
}
