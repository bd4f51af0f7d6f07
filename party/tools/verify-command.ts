import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { goalsOf } from '../arena/rules/score.ts';
import { SEATS } from '../arena/rules/seat.ts';
import { isHash } from '../arena/rules/verify-shape.ts';
import { verify, type Verified } from '../arena/rules/verify.ts';
import { isRunLog, verifyRun, type VerifiedRun } from '../fusion/verify.ts';
import { ok, type Result } from '../platform/rules/result.ts';

const MOST_MEGABYTES = 8;
/** Windows PowerShell writes UTF-16, and marks it in the first byte. */
const ENCODINGS: Partial<Record<number, string>> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

export interface Verdict {
  /** The exit code: verified, failed, or not checked. */
  status: 0 | 1 | 2;
  text: string;
}

/** `vira-arcade verify FILE [--head HASH]` */
export function verifyCommand(args: string[]): Verdict {
  try {
    const { file, head } = optionsOf(args);
    const result = check(readJson(file), head);
    if (result.ok) return { status: 0, text: result.value };
    const { code, message } = result.error;
    if (code === 'not_a_log' || code === 'unknown_rules') throw new Error(message);
    return { status: 1, text: `FAILED (${code}): ${message}` };
  } catch (error) {
    return { status: 2, text: `Could not check: ${(error as Error).message}` };
  }
}

function check(log: unknown, head?: string): Result<string> {
  if (isRunLog(log)) {
    const result = verifyRun(log, head);
    return result.ok ? ok(report(result.value, runFacts(result.value), head)) : result;
  }
  if (!(log instanceof Object && 'entries' in log)) {
    throw new Error('This is not a match log or a run log: it has no "entries".');
  }
  const result = verify(log, head);
  return result.ok ? ok(report(result.value, matchFacts(result.value), head)) : result;
}

function optionsOf(args: string[]): { file: string; head?: string } {
  const options = { head: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, another] = positionals;
  if (!file || another) throw new Error('Name one file: vira-arcade verify FILE [--head HASH]');
  const head = values.head?.replace(/\s/g, '').toLowerCase();
  if (head !== undefined && !isHash(head)) throw new Error('--head takes 64 hexadecimal digits.');
  return { file, head };
}

function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${file}.`);
  if (stats.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`${file} is over ${MOST_MEGABYTES} MB, which no log is.`);
  }
  const bytes = readFileSync(file);
  try {
    return JSON.parse(new TextDecoder(ENCODINGS[bytes[0] ?? 0]).decode(bytes));
  } catch {
    throw new Error(`${file} is not JSON. It may be cut short: download the log again.`);
  }
}

function matchFacts({ match, outcome }: Verified): string[] {
  const score = SEATS.map((seat) => goalsOf(match.history, seat)).join('-');
  const result =
    outcome.winner === null ? outcome.reason : `seat ${outcome.winner} won by ${outcome.reason}`;
  const forced = outcome.revision
    ? [`Forced:  the organiser set this result, in ruling ${outcome.revision}`]
    : [];
  return [`Kicks:   ${match.history.length}`, `Result:  ${score}, ${result}`, ...forced];
}

function runFacts({ run }: VerifiedRun): string[] {
  const { setup, status, tally, score } = run;
  const { challenge, stage, seed } = setup;
  const ending = 'reason' in status ? `${status.type} (${status.reason})` : status.type;
  return [
    `Run:     ${challenge ? `${challenge.kind} challenge` : `stage ${stage.id}`}, ${ending}`,
    `Seed:    ${seed}`,
    `Moves:   ${tally.moves}`,
    `Score:   ${score}`,
  ];
}

function report(
  { entries, head }: Verified | VerifiedRun,
  facts: string[],
  given?: string,
): string {
  return [
    `VERIFIED: all ${entries.length} entries are chained and follow the rules.`,
    ...facts.map((fact) => `  ${fact}`),
    `  Head:    ${head}`,
    given
      ? 'It is the head that you gave.'
      : 'To rule out a rewritten log, pass a head that you trust, with --head.',
  ].join('\n');
}
