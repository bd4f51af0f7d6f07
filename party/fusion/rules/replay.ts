import { firstBrokenLink, type Entry } from '../../platform/rules/chain.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Action } from './intent.ts';
import { play, RULES_VERSION, startRun } from './run.ts';
import type { Run, RunSetup } from './run.ts';

/** The first line of a run's log. `revision` numbers the partner's settings that it pinned. */
export interface Header extends RunSetup {
  readonly type: 'run.open';
  readonly rules: number;
  readonly revision: number;
}

export type LogLine = Header | Action;

/** A run's log as anyone may download it. It names nobody. */
export interface RunLog {
  readonly runId: string;
  readonly score: number;
  readonly entries: readonly Entry<LogLine>[];
}

/** The run that a log tells of. */
export function replay(entries: readonly Entry<LogLine>[]): Result<Run> {
  const broken = firstBrokenLink(entries);
  if (broken >= 0) return refuse('unreadable_log', `Entry ${broken} of the log was changed.`);
  const [header, ...lines] = entries.map(({ data }) => data);
  if (header?.type !== 'run.open' || header.rules !== RULES_VERSION) {
    return refuse('unreadable_log', `The log does not open with rules ${RULES_VERSION}.`);
  }

  const { stage, settings, seed, turboUntil, bonus, challenge } = header;
  let run = startRun({ stage, settings, seed, turboUntil, bonus, challenge });
  for (const [i, line] of lines.entries()) {
    const played = line.type === 'run.open' ? undefined : play(run, line);
    if (!played?.ok) return refuse('unreadable_log', `Entry ${i + 1} breaks the rules.`);
    ({ run } = played.value);
  }
  return ok(run);
}
