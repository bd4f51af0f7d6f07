import { z } from 'zod';
import { reasonSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { queueSchema } from './lobby-protocol.ts';
import { BOT_LEVELS, MATCH_KINDS } from './rules/match.ts';
import type { Entry } from '../platform/rules/chain.ts';
import type { Outcome } from './rules/events.ts';
import type { LogLine } from './rules/replay.ts';
import { VERDICTS } from './rules/ruling.ts';
import { MATCH_STATES } from './rules/state.ts';
import type { MatchView } from './rules/view.ts';

export { termOf } from './rules/state.ts';

const described = <Value>(description: string): z.ZodType<Value> =>
  z.custom<Value>().meta({ type: 'object', description });

const seatSchema = z.object({
  playerId: z.string().nullable().describe('Null for a bot'),
  bot: z.enum(BOT_LEVELS).nullable(),
  goals: z.int().describe('In a list, 0 until the match ends'),
  nickname: z.string().nullish().describe("Today's, if the player has one"),
});

const matchRowSchema = z.object({
  matchId: z.string(),
  openedAt: z.int(),
  kind: z.enum(MATCH_KINDS),
  queue: queueSchema,
  seats: z.array(seatSchema).describe('Seat 0, then seat 1'),
  outcome: described<Outcome>('`reason`, `winner`, and `revision` if it was forced').nullable(),
});

export type MatchRow = z.infer<typeof matchRowSchema>;

export const matchQuerySchema = pageSchema.extend({
  q: z
    .string()
    .trim()
    .max(100)
    .optional()
    .describe("A match id, a player id, or a nickname's start. It overrides the filters."),
  state: z.enum(MATCH_STATES).optional(),
  queue: queueSchema.optional(),
});

export const matchPageSchema = z.object({
  rows: z.array(matchRowSchema),
  next: z.string().optional(),
  players: z
    .array(z.object({ playerId: z.string(), nickname: z.string() }))
    .optional()
    .describe('Up to 8 players whom a nickname found. The rows are those of the first.'),
});

export type MatchPage = z.infer<typeof matchPageSchema>;

export const matchFileSchema = matchRowSchema.extend({
  view: described<MatchView>('What a spectator sees'),
  entries: z
    .array(described<Entry<LogLine>>('`n`, `at`, `data` and `hash`'))
    .nullable()
    .describe('The log. It holds hidden cards, so it is null while the match is live.'),
});

export type MatchFile = z.infer<typeof matchFileSchema>;

export const rulingSchema = z.strictObject({
  verdict: z.enum(VERDICTS).describe('The seat that wins, a draw, or no match at all'),
  reason: reasonSchema,
});

export const ruledSchema = z.object({
  revision: z.int().describe("This ruling's number in its match, from 1"),
  head: z.string().describe('The hash of its entry in the log'),
});

export type Ruled = z.infer<typeof ruledSchema>;
