import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import { credit, type Goods } from '../goods.ts';
import { LAST_STEP } from './steps.ts';

export interface TutorialConfig {
  readonly reward: Goods;
}

interface TutorialProgress {
  readonly step: number;
  /** Whether the next stage shows it. */
  readonly isDue: boolean;
  readonly rewardedAt: number | null;
}

export interface TutorialSummary extends TutorialProgress {
  readonly reward: Goods;
}

export type TutorialCommand =
  { type: 'tutorial.reach'; step: number } | { type: 'tutorial.close' | 'tutorial.restart' };

type Context = SliceContext<TutorialConfig>;

function complete(state: TutorialProgress, { config, now }: Context): Outcome<TutorialProgress> {
  return {
    state: { ...state, step: LAST_STEP, rewardedAt: state.rewardedAt ?? now },
    moves: state.rewardedAt === null ? credit(config.reward, 'tutorial.reward') : [],
  };
}

function reach(
  state: TutorialProgress,
  step: number,
  context: Context,
): Result<Outcome<TutorialProgress>> {
  if (!state.isDue || step <= state.step) return ok({ state });
  if (!context.standing.liveRun) return refuse('no_run', 'The tutorial is played on a board.');
  return ok(step === LAST_STEP ? complete(state, context) : { state: { ...state, step } });
}

/** How far the player is in the tutorial. It can be seen again, and pays only the first time. */
export const tutorialSlice: Slice<
  TutorialProgress,
  TutorialCommand,
  TutorialSummary,
  TutorialConfig
> = {
  initial: { step: 0, isDue: true, rewardedAt: null },

  apply(state, command, context) {
    if (!context.standing.hasConsent) return CONSENT_REQUIRED;
    switch (command.type) {
      case 'tutorial.reach':
        return reach(state, command.step, context);
      case 'tutorial.close':
        return ok({ state: { ...state, isDue: false } });
      case 'tutorial.restart':
        return ok({ state: { ...state, step: 0, isDue: true } });
    }
  },

  /** Whoever wins in mid-tutorial has learned enough. */
  hear(state, event, context) {
    const hasWon = event.type === 'run.ended' && 'victory' in event && event.victory !== null;
    const wasPlaying = state.isDue && state.step > 0;
    return hasWon && wasPlaying ? complete({ ...state, isDue: false }, context) : undefined;
  },

  view: (state, { config }) => ({ ...state, reward: config.reward }),
};
