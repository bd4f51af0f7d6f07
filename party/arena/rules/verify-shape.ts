/** Reads an exported log as untrusted input. Rules run in browsers too, so they do without zod. */
import type { Entry } from '../../platform/rules/chain.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { DIRECTIONS, VIP_CARDS } from './cards.ts';
import { SALT_BYTES } from './commitment.ts';
import { QUEUES } from './config.ts';
import { BOT_LEVELS } from './match.ts';
import type { LogLine } from './replay.ts';
import { VERDICTS } from './ruling.ts';
import { SEATS } from './seat.ts';

/** Far above the longest match that the rules allow. */
export const MOST_ENTRIES = 10_000;

type Check = (value: unknown) => boolean;
type Fields = Record<string, Check>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const oneOf =
  (...options: readonly unknown[]): Check =>
  (value) =>
    options.includes(value);
const hex =
  (bytes: number): Check =>
  (value) =>
    typeof value === 'string' && value.length === bytes * 2 && /^[0-9a-f]+$/.test(value);
const upTo =
  (most: number): Check =>
  (value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most;
const having =
  (fields: Fields): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const [flag, seat] = [oneOf(true, false), oneOf(...SEATS)];
const [count, whole] = [upTo(1000), upTo(Number.MAX_SAFE_INTEGER)];
const bot = oneOf(null, ...BOT_LEVELS);

export const isHash = hex(32);

/** What the replay reads. Any other field of a line is covered by its hash, and changes no kick. */
const LINES: Record<LogLine['type'], Fields> = {
  open: {
    rules: whole,
    queue: oneOf(...QUEUES),
    bots: (value) => Array.isArray(value) && value.length === 2 && value.every(bot),
    firstKicker: seat,
    config: having({
      deck: having({ left: count, center: count, right: count }),
      kicksEach: count,
      suddenDeathPairs: count,
      decisionMs: whole,
      revealMs: whole,
      graceMs: whole,
      autoPlayLimit: count,
      forfeitOnDisconnect: flag,
      nightVisionMs: whole,
      wallStopsGoldenGoal: flag,
    }),
  },
  play: {
    seat,
    turn: whole,
    card: oneOf(...DIRECTIONS, ...VIP_CARDS),
    salt: hex(SALT_BYTES),
    auto: flag,
  },
  join: { seat },
  leave: { seat },
  resign: { seat },
  'auto-use': { seat, on: flag },
  grant: {
    seat,
    grant: having({ key: (value) => typeof value === 'string', card: oneOf(...VIP_CARDS) }),
  },
  force: { verdict: oneOf(...VERDICTS) },
  restart: {},
  expire: {},
};

const isLine: Check = (value) =>
  Object.entries(LINES).some(([type, fields]) => having({ type: oneOf(type), ...fields })(value));

const ENTRY: Fields = { n: whole, at: whole, data: isLine, hash: isHash };

/** No hash would cover a fifth field, so there may be none. */
const isEntry = (value: unknown): value is Entry<LogLine> =>
  having(ENTRY)(value) && Object.keys(value as object).length === Object.keys(ENTRY).length;

export function entriesOf(exported: unknown): Result<Entry<LogLine>[], 'not_a_log' | 'bad_entry'> {
  const entries = isObject(exported) ? exported.entries : undefined;
  if (!Array.isArray(entries)) {
    return refuse('not_a_log', 'This is not a match log: it has no list of "entries".');
  }
  if (entries.length > MOST_ENTRIES) {
    return refuse('not_a_log', `This is not a match log: it has over ${MOST_ENTRIES} entries.`);
  }
  if (entries.every(isEntry)) return ok(entries);
  const position = entries.findIndex((entry) => !isEntry(entry));
  return refuse('bad_entry', `Entry ${position} is not one that a match writes.`);
}
