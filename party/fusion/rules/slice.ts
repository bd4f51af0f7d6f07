import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import type { FusionConfig } from './config.ts';
import type { GoalProgress } from './goal.ts';
import { goalsOf } from './stage.ts';
import type { Stars } from './view.ts';

export interface LiveRun {
  /** The id of its room. */
  readonly runId: string;
  readonly stage: number;
}

export interface Victory {
  readonly stars: Stars;
  readonly score: number;
}

export interface StageSummary {
  readonly id: number;
  /** Until the stage before it is won. */
  readonly locked: boolean;
  /** Both are 0 until the stage is won. */
  readonly stars: Stars | 0;
  readonly bestScore: number;
  readonly moves: number;
  readonly goals: readonly GoalProgress[];
}

export interface FusionSummary {
  readonly stages: readonly StageSummary[];
  /** The run that this player is in, so that a reload or another device returns to it. */
  readonly liveRun: LiveRun | null;
}

export interface FusionState {
  readonly liveRun: LiveRun | null;
  /** By stage: the most stars and the highest score of its victories. */
  readonly best: Readonly<Record<number, Victory>>;
}

export interface StartCommand {
  type: 'fusion.start';
  stage: number;
}

/** A run's last word, sent once, whichever way it ended. */
export interface Settlement {
  type: 'fusion.settle';
  runId: string;
  victory: Victory | null;
}

type Context = SliceContext<FusionConfig>;

const isLocked = ({ best }: FusionState, stage: number): boolean => stage > 1 && !best[stage - 1];

function start(state: FusionState, id: number, context: Context): Result<Outcome<FusionState>> {
  const { partner, playerId, revision, chance, standing } = context;
  const { stages, ...settings } = context.config;
  if (!standing.hasConsent) return refuse('consent_required', 'Accept the terms first.');
  if (state.liveRun) return ok({ state, result: state.liveRun });
  const stage = stages[id - 1];
  if (!stage) return refuse('unknown_stage', `The stages go from 1 to ${stages.length}.`);
  if (isLocked(state, id)) return refuse('stage_locked', `Win stage ${id - 1} first.`);

  const liveRun = { runId: `${partner}.${chance.hex(16)}`, stage: id };
  const call = { type: 'run.open', playerId, revision, settings, stage };
  return ok({
    state: { ...state, liveRun },
    result: liveRun,
    mail: [{ party: 'run', room: liveRun.runId, call }],
  });
}

const better = (a: Victory, b = a): Victory => ({
  stars: a.stars > b.stars ? a.stars : b.stars,
  score: Math.max(a.score, b.score),
});

function settle(state: FusionState, { runId, victory }: Settlement): Outcome<FusionState> {
  const { liveRun, best } = state;
  if (liveRun?.runId !== runId) return { state };
  const won = victory && { [liveRun.stage]: better(victory, best[liveRun.stage]) };
  return {
    state: { liveRun: null, best: { ...best, ...won } },
    mail: [{ party: 'run', room: runId, call: { type: 'run.settled' } }],
  };
}

/** Dragon Fusion's share of a player: one live run at most, and the best result of each stage. */
export const fusionSlice: Slice<
  FusionState,
  StartCommand | Settlement,
  FusionSummary,
  FusionConfig
> = {
  initial: { liveRun: null, best: {} },

  apply: (state, action, context) =>
    action.type === 'fusion.start'
      ? start(state, action.stage, context)
      : ok(settle(state, action)),

  erase: ({ liveRun }) =>
    ok({
      state: fusionSlice.initial,
      mail: liveRun ? [{ party: 'run', room: liveRun.runId, call: { type: 'run.abandon' } }] : [],
    }),

  view: (state, { config }) => ({
    liveRun: state.liveRun,
    stages: config.stages.map((stage) => ({
      id: stage.id,
      locked: isLocked(state, stage.id),
      stars: state.best[stage.id]?.stars ?? 0,
      bestScore: state.best[stage.id]?.score ?? 0,
      moves: stage.moves,
      goals: goalsOf(stage),
    })),
  }),
};
