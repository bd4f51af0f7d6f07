import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import { bonusOf } from '../companion.ts';
import type { FusionConfig } from '../config.ts';
import { creatureOf } from '../dragon/creatures.ts';
import { credit, spend } from '../goods.ts';
import { settingsOf } from '../settings.ts';
import type { Stage } from '../stage.ts';
import type { Tally } from '../tally.ts';
import { campaignOf } from './campaign.ts';
import { lockOf, type Lock } from './lock.ts';
import { payoutOf, type Victory } from './payout.ts';
import { progressOf, starsOf } from './progress.ts';
import type { FusionContext, FusionOutcome, FusionState, LiveRun } from './state.ts';

/** A run's last word, whichever way it ended. */
export interface Settlement {
  type: 'fusion.settle';
  runId: string;
  victory: Victory | null;
  score: number;
  /** A void run, which the server could not replay, has none. */
  tally: Tally | null;
  usedGrants: readonly string[];
}

export interface StartCommand {
  type: 'fusion.start';
  stage: number;
  /** The energy that the player was shown. */
  price?: number;
}

export interface RunStarted extends LiveRun, Pick<Stage, 'kit'> {
  type: 'run.started';
}

export interface RunEnded extends LiveRun, Omit<Settlement, 'type' | 'runId'> {
  type: 'run.ended';
  isBoss: boolean;
}

function explain(lock: Lock): string {
  if (lock.type === 'previous') return `Win stage ${lock.stage} first.`;
  if (lock.type === 'creatures') {
    return `This stage takes ${lock.needed} creatures discovered, and you have ${lock.held}.`;
  }
  const where = lock.type === 'realm' ? ` in world ${lock.world}` : '';
  return `This stage takes ${lock.needed} stars${where}, and you have ${lock.held}.`;
}

export function start(
  state: FusionState,
  { stage: id, price }: StartCommand,
  context: FusionContext,
): Result<FusionOutcome> {
  const { partner, playerId, revision, chance, standing, wallet, config } = context;
  if (state.liveRun) return ok({ state, result: state.liveRun });
  if (standing.isEnteringChallenge) return refuse('run_live', 'A challenge is about to start.');
  const stage = config.stages[id - 1];
  if (!stage) return refuse('unknown_stage', `The stages go from 1 to ${config.stages.length}.`);
  const progress = { ...state.progress, creatures: standing.creatures };
  const lock = lockOf(campaignOf(config), progress, id);
  if (lock) return refuse('stage_locked', explain(lock));
  const energy = config.energy.stageCost;
  if ((price ?? energy) !== energy)
    return refuse('price_changed', `A stage takes ${energy} energy.`);
  if (balanceOf(wallet, 'energy') < energy) {
    return refuse('no_energy', `A stage takes ${energy} energy.`);
  }

  const liveRun = { runId: `${partner}.${chance.hex(16)}`, stage: id };
  const { turboUntil, dragon } = standing;
  const creature = creatureOf(dragon);
  const bonus = creature && bonusOf(creature);
  const settings = settingsOf(config);
  const call = { type: 'run.open', playerId, revision, settings, stage, turboUntil, bonus };
  const started: RunStarted = { type: 'run.started', ...liveRun, kit: stage.kit };
  return ok({
    state: { ...state, liveRun, terms: { energy, payout: config.campaign.payout } },
    result: liveRun,
    moves: spend({ energy }, 'fusion.start', liveRun.runId),
    mail: [{ party: 'run', room: liveRun.runId, call }],
    events: [started],
  });
}

function win(
  state: FusionState,
  { runId, stage }: LiveRun,
  victory: Victory,
  { stages, campaign }: FusionConfig,
): FusionOutcome {
  const starsBefore = starsOf(state.progress, stage);
  const isBoss = stages[stage - 1]?.boss !== undefined;
  const payout = payoutOf({ ...victory, runId, stage, isBoss, starsBefore }, campaign.payout);
  const starsByStage = { ...state.progress.starsByStage };
  if (victory.stars > starsBefore) starsByStage[stage] = victory.stars;
  const bestScore = Math.max(victory.score, state.bestScores[stage] ?? 0);
  return {
    state: {
      ...state,
      progress: progressOf(starsByStage, stages.length, campaign),
      bestScores: { ...state.bestScores, [stage]: bestScore },
      lastPayout: payout,
    },
    moves: credit(payout.goods, 'fusion.victory', runId),
  };
}

/** The progress and the payout are one outcome, so neither is ever stored without the other. */
export function settle(
  before: FusionState,
  settlement: Settlement,
  { config }: FusionContext,
): FusionOutcome {
  const { terms, ...rest } = before;
  const { liveRun } = rest;
  const { runId, victory, tally } = settlement;
  if (liveRun?.runId !== runId) return { state: before };
  const state = { ...rest, liveRun: null };
  const { energy = config.energy.stageCost, payout = config.campaign.payout } = terms ?? {};
  // A void run is the server's fault, so the attempt is given back.
  const refund = { energy: tally === null ? energy : 0 };
  const isBoss = config.stages[liveRun.stage - 1]?.boss !== undefined;
  const ended: RunEnded = { ...settlement, ...liveRun, isBoss, type: 'run.ended' };
  return {
    ...(victory
      ? win(state, liveRun, victory, { ...config, campaign: { ...config.campaign, payout } })
      : { state, moves: credit(refund, 'fusion.void', runId) }),
    mail: [{ party: 'run', room: runId, call: { type: 'run.settled' } }],
    events: [ended],
  };
}
