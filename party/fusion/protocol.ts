import { z } from 'zod';
import { playerIdSchema, roomIdSchema, type Party } from '../platform/party.ts';
import { settingsSchema, stageIdSchema, stageSchema } from './config-schema.ts';
import type { AdSummary } from './rules/ad/slice.ts';
import { MAX_SIDE } from './rules/board.ts';
import type { BoosterSummary } from './rules/booster/slice.ts';
import type { ChestSummary } from './rules/chest/slice.ts';
import type { EnergySummary } from './rules/energy/slice.ts';
import type { HomeSummary } from './rules/home/slice.ts';
import { BOOSTERS, type Intent } from './rules/intent.ts';
import type { PreferencesSummary } from './rules/preferences/slice.ts';
import type { FusionSummary, LiveRun } from './rules/slice.ts';
import type { Step } from './rules/step.ts';
import type { TutorialSummary } from './rules/tutorial/slice.ts';
import type { RunView } from './rules/view.ts';
import { adCommands, type AdResults } from './schemas/ad.ts';
import { boosterCommands, boosterMail } from './schemas/booster.ts';
import { chestCommands, type ChestResults } from './schemas/chest.ts';
import { energyCommands, type EnergyResults } from './schemas/energy.ts';
import { homeCommands } from './schemas/home.ts';
import { preferencesCommands } from './schemas/preferences.ts';
import { tutorialCommands } from './schemas/tutorial.ts';

export { fusionConfigSchema } from './config-schema.ts';
export type { FusionSummary, LiveRun, StageSummary } from './rules/slice.ts';

const turn = z.int().min(0);
const cell = z
  .int()
  .min(0)
  .lt(MAX_SIDE ** 2);

const intents = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('run.swap'), turn, from: cell, to: cell }),
  z.strictObject({ type: z.literal('run.boost'), turn, booster: z.enum(BOOSTERS) }),
  z.strictObject({ type: z.literal('run.give-up'), turn }),
]);

const calls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('run.open'),
    playerId: playerIdSchema,
    revision: z.int().min(0),
    settings: settingsSchema,
    stage: stageSchema,
  }),
  z.strictObject({ type: z.literal('run.settled') }),
  /** Its player was erased. */
  z.strictObject({ type: z.literal('run.abandon') }),
]);

export type RunMessage =
  /** On connecting, with no steps; then after each change, with the steps that lead to `view`. */
  | { type: 'run.state'; view: RunView; steps: readonly Step[] }
  /** The player's room has recorded how the run ended, so another can start. */
  | { type: 'run.settled' };

export interface RunProtocol {
  party: 'run';
  intent: Intent;
  message: RunMessage;
  call: z.infer<typeof calls>;
  replies: object;
}

export const runParty: Party<RunProtocol> = { name: 'run', intents, calls };

/** What a player may ask of their room. */
export const fusionCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('fusion.start'), stage: stageIdSchema }),
  adCommands,
  chestCommands,
  energyCommands,
  homeCommands,
  preferencesCommands,
  tutorialCommands,
  boosterCommands,
]);

/** Each slice's view, under its name in `me`. */
export interface FusionViews {
  fusion: FusionSummary;
  ad: AdSummary;
  chest: ChestSummary;
  energy: EnergySummary;
  home: HomeSummary;
  preferences: PreferencesSummary;
  tutorial: TutorialSummary;
  booster: BoosterSummary;
}

export interface FusionResults extends CampaignResults, AdResults, ChestResults, EnergyResults {}

interface CampaignResults {
  /** The new run or, if there was one already, the live run, whatever its stage. */
  'fusion.start': LiveRun;
}

/** What a run tells its player's room. */
export const fusionMail = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('fusion.settle'),
    runId: roomIdSchema,
    victory: z.strictObject({ stars: z.literal([1, 2, 3]), score: z.int().min(0) }).nullable(),
  }),
  boosterMail,
]);
