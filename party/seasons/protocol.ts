import { z } from 'zod';
import { playerIdSchema, type Party } from '../platform/party.ts';
import {
  DEFAULT_BRACKETS,
  faultIn,
  FUSION_BRACKETS,
  TIERS,
  type Bracket,
} from './rules/brackets.ts';
import { LADDERS, MAX_SCORE, type Ladder, type Leaderboard } from './rules/leaderboard.ts';
import { BATCH } from './rules/relays.ts';
import type { BoardLetter, ResultLetter } from './rules/slice.ts';

export { seasonAt } from './rules/calendar.ts';
export { LADDERS, seasonRoom, type Leaderboard } from './rules/leaderboard.ts';

const MAX_BRACKETS = 12;
const MAX_PRIZE_ASSETS = 4;

const place = z.int().min(1);
const score = z.int().min(0).max(MAX_SCORE);
const tier = z.enum(TIERS);

const prize = z
  .record(
    z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, 'Not the id of a currency or an item'),
    z.int().min(1).max(1_000_000),
  )
  .refine(
    (assets) => Object.keys(assets).length <= MAX_PRIZE_ASSETS,
    `A prize has at most ${MAX_PRIZE_ASSETS} assets`,
  );

const brackets = z
  .array(z.strictObject({ tier, from: place, to: place.nullable().default(null), prize }))
  .max(MAX_BRACKETS)
  .transform((chosen) => chosen.toSorted((a, b) => a.from - b.from))
  .superRefine((sorted, context) => {
    const message = faultIn(sorted);
    if (message) context.addIssue({ code: 'custom', message });
  });

const terms = z.strictObject({ brackets: brackets.default(DEFAULT_BRACKETS) });

export const seasonsConfigSchema = z.strictObject({
  'arena-classic': terms.prefault({}),
  'arena-pure': terms.prefault({}),
  fusion: terms.extend({ brackets: brackets.default(FUSION_BRACKETS) }).prefault({}),
} satisfies Record<Ladder, z.ZodType<{ brackets: Bracket[] }>>);

export const seasonMail = z.strictObject({
  type: z.literal('season.result'),
  ladder: z.enum(LADDERS),
  season: place,
  placing: z.strictObject({ rank: place, total: place, score, tier, prize }).nullable(),
}) satisfies z.ZodType<ResultLetter>;

const page = {
  limit: z.coerce.number().int().min(1).max(100).default(20),
  /** The rank that the page begins after. */
  after: z.coerce.number().int().min(0).default(0),
};

export const leaderboardQuerySchema = z.object({
  ...page,
  season: z.coerce.number().int().min(1).optional(),
});

const playerId = playerIdSchema;
const nickname = z.string().max(200).nullable();

const letters = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('season.enter'), playerId, score, at: z.number(), nickname }),
  z.strictObject({ type: z.literal('season.rename'), playerId, nickname }),
  z.strictObject({ type: z.literal('season.leave'), playerId }),
  z.strictObject({ type: z.literal('season.ask'), playerId }),
]) satisfies z.ZodType<BoardLetter>;

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('season.read'), playerId: playerId.optional(), ...page }),
  z.strictObject({ type: z.literal('season.batch'), letters: z.array(letters).max(BATCH) }),
  letters,
]);

export type SeasonLetter = z.infer<typeof letters>;

export interface SeasonProtocol {
  party: 'season';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'season.read': Leaderboard };
}

export const seasonParty: Party<SeasonProtocol> = { name: 'season', calls };
