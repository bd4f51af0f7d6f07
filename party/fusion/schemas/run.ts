import { z } from 'zod';
import { playerIdSchema, roomIdSchema, type Party } from '../../platform/party.ts';
import type { Problem } from '../../platform/rules/result.ts';
import { MAX_SIDE } from '../rules/board.ts';
import type { Settlement } from '../rules/campaign/attempt.ts';
import type { Bonus } from '../rules/companion.ts';
import { CHALLENGE_KINDS, FINISH_REASONS, type Contest } from '../rules/contest.ts';
import { BOOSTERS, type Boost } from '../rules/intent.ts';
import { ELEMENTS } from '../rules/piece.ts';
import type { LogLine, RunLog } from '../rules/replay.ts';
import type { Step } from '../rules/step.ts';
import type { Tally } from '../rules/tally.ts';
import type { RunView } from '../rules/view.ts';
import { MAX_MOVES, settingsSchema, stageSchema } from './stage.ts';

const count = z.int().min(0);
const cell = count.lt(MAX_SIDE ** 2);

const swap = z.strictObject({ type: z.literal('run.swap'), turn: count, from: cell, to: cell });
const giveUp = z.strictObject({ type: z.literal('run.give-up'), turn: count });

/** Boosters are not here: they are paid for in the player's room, which sends the run a grant. */
const intents = z.discriminatedUnion('type', [swap, giveUp]);

const booster = z.enum(BOOSTERS);

const boost = z.union([
  z.strictObject({
    type: z.literal('run.boost'),
    booster: booster.exclude(['turbo']),
    turn: count,
  }),
  z.strictObject({ type: z.literal('run.boost'), booster: z.literal('turbo'), until: count }),
]) satisfies z.ZodType<Boost>;

const bonus = z.strictObject({
  creature: z.string().regex(/^[a-z0-9-]{1,32}$/),
  element: z.enum(ELEMENTS),
  capacity: count.min(1),
  reach: count.min(1).max(MAX_SIDE ** 2),
  sight: count.min(1).max(MAX_SIDE ** 2),
  percent: count.max(1000),
  startsFull: z.boolean(),
}) satisfies z.ZodType<Bonus>;

const seed = z.string().regex(/^[0-9a-f]{32}$/);

const contest = z.strictObject({
  kind: z.enum(CHALLENGE_KINDS),
  bracketId: roomIdSchema,
  closesAt: count,
}) satisfies z.ZodType<Contest>;

const opening = z.strictObject({
  type: z.literal('run.open'),
  revision: count,
  settings: settingsSchema,
  stage: stageSchema,
  turboUntil: count.optional(),
  bonus: bonus.optional(),
});

/** All that a run writes in its log, for reading one that comes from outside. */
export const logLineSchema = z.union([
  opening.extend({ rules: count, seed, challenge: contest.optional() }),
  swap.extend({ at: count }),
  giveUp.extend({ at: count }),
  boost,
  z.strictObject({ type: z.literal(['run.abandon', 'run.close']) }),
]) satisfies z.ZodType<LogLine>;

const calls = z.discriminatedUnion('type', [
  opening.extend({
    playerId: playerIdSchema,
    /** From a bracket, which gives the seed. Any other run draws its own. */
    challenge: contest.extend({ seed }).optional(),
  }),
  /** A booster that is paid for. The run uses it now, or sends it back. */
  z.strictObject({ type: z.literal('run.grant'), grantId: z.string().max(32), boost }),
  z.strictObject({ type: z.literal('run.settled') }),
  /** Its player was erased. */
  z.strictObject({ type: z.literal('run.abandon') }),
  /** Its bracket closed early: nobody can play the seed any more. */
  z.strictObject({ type: z.literal('run.close') }),
  z.strictObject({ type: z.literal('run.log') }),
]);

export type RunMessage =
  /** On connecting, with no steps; then after each change, with the steps that lead to `view`. */
  | { type: 'run.state'; view: RunView; steps: readonly Step[] }
  /** A booster came when it could not be used, and what it cost is on its way back. */
  | { type: 'run.declined'; grantId: string; problem: Problem }
  /** The player's room has recorded how the run ended, so another can start. */
  | { type: 'run.settled' };

export interface RunProtocol {
  party: 'run';
  intent: z.infer<typeof intents>;
  message: RunMessage;
  call: z.infer<typeof calls>;
  replies: { 'run.log': RunLog };
}

export const runParty: Party<RunProtocol> = { name: 'run', intents, calls, isGame: true };

export const tallySchema = z.strictObject({
  cleared: z.record(z.enum(ELEMENTS), count),
  fusions: z.record(z.enum(['hatchling', 'drake', 'elder']), count),
  ice: count,
  rocks: count,
  eggs: count,
  boosters: z.record(booster, count),
  moves: count,
  longestCascade: count,
}) satisfies z.ZodType<Tally>;

/** A campaign run's last word to its player's room, sent once, whichever way it ended. */
export const runMail = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('fusion.settle'),
    runId: roomIdSchema,
    victory: z.strictObject({ stars: z.literal([1, 2, 3]), score: count }).nullable(),
    score: count,
    /** A void run, which the rules could not replay, has none. */
    tally: tallySchema.nullable(),
    /** Every other grant goes back. */
    usedGrants: z.array(z.string()).readonly(),
  }),
]) satisfies z.ZodType<Settlement>;

const scores = z.array(count).max(MAX_MOVES).readonly();

/** What a challenge run tells its bracket. `scores` has the score after each move. */
export const runReports = z.discriminatedUnion('type', [
  /** First, and once: its player may now be told where it is. */
  z.strictObject({
    type: z.literal('bracket.start'),
    runId: roomIdSchema,
    playerId: playerIdSchema,
  }),
  /** After each move but the last, and only between friends. */
  z.strictObject({
    type: z.literal('bracket.move'),
    runId: roomIdSchema,
    playerId: playerIdSchema,
    scores,
  }),
  /** Once, whichever way it ended. */
  z.strictObject({
    type: z.literal('bracket.finish'),
    runId: roomIdSchema,
    playerId: playerIdSchema,
    reason: z.enum(FINISH_REASONS),
    score: count,
    scores,
    swaps: z
      .array(z.strictObject({ from: cell, to: cell }))
      .max(MAX_MOVES)
      .readonly(),
    /** A run that the rules could not replay has none, and keeps the score that it had told. */
    tally: tallySchema.nullable(),
  }),
]);

export type RunReport = z.infer<typeof runReports>;
