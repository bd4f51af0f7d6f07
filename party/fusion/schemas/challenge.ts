import { z } from 'zod';
import { roomIdSchema } from '../../platform/party.ts';
import { CAPACITY, type TrophyBand } from '../rules/bracket/terms.ts';
import { REFUSALS, type ChallengeConfig, type Invite } from '../rules/challenge/state.ts';
import { CHALLENGE_KINDS, CHALLENGE_STAGE } from '../rules/contest.ts';
import { tallySchema } from './run.ts';

const TROPHIES: TrophyBand[] = [
  { to: 1, trophies: 30 },
  { to: 3, trophies: 20 },
  { to: 10, trophies: 10 },
  { to: 25, trophies: 5 },
  { to: 50, trophies: 2 },
];

const count = z.int().min(0);
const place = z.int().min(1).max(CAPACITY.mirror);

/** A bracket keeps every move of fifty runs in one record. */
export const movesSchema = z.int().min(1).max(40);

export const trophiesSchema = z
  .array(z.strictObject({ to: place, trophies: z.int().min(1).max(10_000) }))
  .max(8)
  .refine(
    (bands) => bands.every(({ to }, i) => to > (bands[i - 1]?.to ?? 0)),
    'Each band of trophies must end below the one before it',
  )
  .readonly();

export const challengeConfigSchema = z.strictObject({
  moves: movesSchema.default(CHALLENGE_STAGE.moves),
  trophies: trophiesSchema.default(TROPHIES),
  // An erasure writes to every bracket that is still open, all in one write.
  friendsADay: count.max(8).default(5),
  ghostsADay: count.max(5).default(3),
}) satisfies z.ZodType<ChallengeConfig>;

export const challengeCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('challenge.enter'),
    kind: z.enum(CHALLENGE_KINDS),
    /** A friend's. Without one, the player makes a link and plays it at once. */
    code: z.string().max(200).optional(),
  }),
  z.strictObject({ type: z.literal('challenge.invite') }),
]);

export type ChallengeCommand = z.infer<typeof challengeCommands>;

export interface ChallengeResults {
  /** The run that will be live, unless its bracket refuses. */
  'challenge.enter': { runId: string };
  'challenge.invite': Invite;
}

const runId = roomIdSchema;
const bracketId = roomIdSchema;

/** What a bracket tells a player's room. */
export const challengeMail = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('challenge.refused'), runId, code: z.enum(REFUSALS) }),
  z.strictObject({ type: z.literal('challenge.seated'), runId, bracketId, closesAt: count }),
  z.strictObject({
    type: z.literal('challenge.scored'),
    runId,
    score: count,
    place,
    total: place,
    tally: tallySchema.nullable(),
  }),
  z.strictObject({
    type: z.literal('challenge.placed'),
    bracketId,
    place,
    total: place,
    trophies: count,
  }),
]);

export type ChallengeMail = z.infer<typeof challengeMail>;
