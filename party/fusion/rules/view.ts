import type { Board, Slide } from './board.ts';
import { advanceFight, type Fight } from './boss.ts';
import { advanceCompanion, type Companion } from './companion.ts';
import type { Contest, FinishReason } from './contest.ts';
import { advanceGoals, type GoalProgress } from './goal.ts';
import type { Kit } from './kit.ts';
import type { Element } from './piece.ts';
import type { Idea } from './stage.ts';
import { applyStep, pointsOf, type Step } from './step.ts';
import type { Tally } from './tally.ts';

export type Stars = 1 | 2 | 3;

export type DefeatReason = 'out-of-moves' | 'gave-up' | 'abandoned';

export type Status =
  | { readonly type: 'playing' }
  /** Not over yet: the player may revive, or give up. */
  | { readonly type: 'out-of-moves' }
  | { readonly type: 'won'; readonly stars: Stars }
  | { readonly type: 'lost'; readonly reason: DefeatReason }
  /** How every challenge ends: it is neither won nor lost here, and its score stands. */
  | { readonly type: 'finished'; readonly reason: FinishReason };

/** All that a player may know of a run. */
export interface RunView {
  readonly stage: number;
  /** A challenge has no goals, boss, dragon or boosters, and its `stage`, `kit` and stars mean nothing. */
  readonly challenge: Contest | null;
  readonly idea: Idea | null;
  /** How many moves and boosters, Turbo apart, the run has accepted. The next one carries this number. */
  readonly turn: number;
  readonly status: Status;
  readonly board: Board;
  /** One for each column. */
  readonly nextDrops: readonly Element[];
  readonly movesLeft: number;
  readonly score: number;
  /** In a challenge, the score after each move. */
  readonly scores: readonly number[];
  readonly goals: readonly GoalProgress[];
  /** The scores for two and for three stars. Any victory earns one. */
  readonly starScores: readonly [number, number];
  readonly boss: Fight | null;
  readonly companion: Companion | null;
  readonly kit: Kit;
  /** The swap that Dica marked, until the board changes. */
  readonly hint: Slide | null;
  readonly canUndo: boolean;
  /** In the server's time. Moves made before it score more. */
  readonly turboUntil: number;
  readonly revivesLeft: number;
  /** How many moves a revive gives. */
  readonly reviveMoves: number;
  readonly tally: Tally;
}

function changesOf(view: RunView, step: Step): Partial<RunView> {
  switch (step.type) {
    case 'swap':
      return { movesLeft: view.movesLeft - 1, hint: null };
    case 'fall':
      return { nextDrops: step.nextDrops };
    case 'shuffle':
    case 'remix':
      return { hint: null };
    case 'revive':
      return { movesLeft: step.moves };
    case 'bonus':
      return { movesLeft: 0 };
    case 'hint':
      return { hint: { from: step.from, to: step.to } };
    case 'turbo':
      return { turboUntil: step.until };
    case 'undo':
      return { movesLeft: step.movesLeft, nextDrops: step.nextDrops, hint: step.hint };
    default:
      return {};
  }
}

/** What the board and its counters show after a step. Turn, status, scores and tally wait for the end. */
export const advanceView = (view: RunView, step: Step): RunView => ({
  ...view,
  board: applyStep(view.board, step),
  score: view.score + pointsOf(step),
  goals: advanceGoals(view.goals, step),
  boss: view.boss && advanceFight(view.boss, step),
  companion: view.companion && advanceCompanion(view.companion, step),
  ...changesOf(view, step),
});
