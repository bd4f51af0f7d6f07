import { z } from 'zod';
import { firstBrokenLink, type Entry } from '../platform/rules/chain.ts';
import { ok, refuse, type Result } from '../platform/rules/result.ts';
import { replay, type LogLine } from './rules/replay.ts';
import { isOver, RULES_VERSION, type Run } from './rules/run.ts';
import { logLineSchema } from './schemas/run.ts';

/** Far above the longest run that any configuration allows. */
export const MOST_RUN_ENTRIES = 2000;

export type RunVerifyError =
  | 'not_a_log'
  | 'unknown_rules'
  | 'bad_entry'
  | 'broken_chain'
  | 'bad_log'
  | 'unfinished'
  | 'wrong_score'
  | 'wrong_head';

export interface VerifiedRun {
  entries: Entry<LogLine>[];
  run: Run;
  /** The hash of the last entry, which covers all the others. */
  head: string;
}

const count = z.int().min(0);
const exportSchema = z.object({ score: count, entries: z.array(z.unknown()) });
const openingSchema = z.object({
  data: z.object({ type: z.literal('run.open'), rules: count }),
});
const entrySchema = z.strictObject({
  n: count,
  at: count,
  data: logLineSchema,
  hash: z.string().regex(/^[0-9a-f]{64}$/),
});

const runSigns = z.union([
  z.object({ runId: z.string() }),
  z.object({ entries: z.tuple([openingSchema], z.unknown()) }),
]);

/** Whether a file is meant as a run's log, sound or not. */
export const isRunLog = (exported: unknown): boolean => runSigns.safeParse(exported).success;

/** Checks an exported log, which may be any value at all, and replays it to the score it claims. */
export function verifyRun(exported: unknown, head?: string): Result<VerifiedRun, RunVerifyError> {
  const { data: file } = exportSchema.safeParse(exported);
  if (!file) return refuse('not_a_log', 'This is not a run log: it lacks "score" or "entries".');
  const read = entriesOf(file.entries);
  if (!read.ok) return read;
  const entries = read.value;
  const replayed = replay(entries);
  if (!replayed.ok) return refuse('bad_log', replayed.error.message);

  const [run, last] = [replayed.value, entries.at(-1)];
  const closesAt = run.setup.challenge?.closesAt ?? Infinity;
  const late = entries.find(({ at, data }) => data.type === 'run.swap' && at >= closesAt);
  if (late) return refuse('bad_log', `Entry ${late.n} is a move after the challenge closed.`);
  if (!isOver(run) || !last) return refuse('unfinished', 'The log stops before the run ends.');
  if (run.score !== file.score) {
    return refuse('wrong_score', `The moves score ${run.score}, not ${file.score}.`);
  }
  if (head !== undefined && head !== last.hash) {
    return refuse('wrong_head', `The log's head is ${last.hash}, not the one given.`);
  }
  return ok({ entries, run, head: last.hash });
}

/** No message quotes the file, whose text could command a terminal. */
function entriesOf(list: unknown[]): Result<Entry<LogLine>[], RunVerifyError> {
  if (list.length > MOST_RUN_ENTRIES) {
    return refuse('not_a_log', `This is not a run log: it has over ${MOST_RUN_ENTRIES} entries.`);
  }
  const rules = openingSchema.safeParse(list[0]).data?.data.rules ?? RULES_VERSION;
  if (rules !== RULES_VERSION) {
    return refuse('unknown_rules', `The log has rules ${rules}, and these are ${RULES_VERSION}.`);
  }
  const entries: Entry<LogLine>[] = [];
  for (const [i, item] of list.entries()) {
    const { data: entry } = entrySchema.safeParse(item);
    if (!entry) return refuse('bad_entry', `Entry ${i} is not one that a run writes.`);
    entries.push(entry);
  }
  const broken = firstBrokenLink(entries);
  return broken < 0
    ? ok(entries)
    : refuse('broken_chain', `The hash chain breaks at entry ${broken}.`);
}
