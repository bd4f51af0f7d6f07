import type { Board } from './board.ts';
import type { GoalProgress } from './goal.ts';
import type { Booster } from './intent.ts';
import type { Element } from './piece.ts';

export type Stars = 1 | 2 | 3;

export type DefeatReason = 'out-of-moves' | 'gave-up' | 'abandoned';

export type Status =
  | { readonly type: 'playing' }
  /** Not over yet: the player may revive, or give up. */
  | { readonly type: 'out-of-moves' }
  | { readonly type: 'won'; readonly stars: Stars }
  | { readonly type: 'lost'; readonly reason: DefeatReason };

/** All that a player may know of a run. */
export interface RunView {
  readonly stage: number;
  /** How many intents the run has accepted. The next one carries this number. */
  readonly turn: number;
  readonly status: Status;
  readonly board: Board;
  /** One for each column. */
  readonly nextDrops: readonly Element[];
  readonly movesLeft: number;
  readonly score: number;
  readonly goals: readonly GoalProgress[];
  /** The scores for two and for three stars. Any victory earns one. */
  readonly starScores: readonly [number, number];
  /** The uses left of each booster. */
  readonly boosters: Readonly<Record<Booster, number>>;
  /** How many moves a revive gives. */
  readonly reviveMoves: number;
}
