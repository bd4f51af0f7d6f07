import type { Cell } from './board.ts';

/** Reviver, Embaralhar and Misturar. */
export const BOOSTERS = ['revive', 'shuffle', 'remix'] as const;

export type Booster = (typeof BOOSTERS)[number];

/** What a player asks of a run. `turn` is that of the view they were looking at. */
export type Intent =
  | { readonly type: 'run.swap'; readonly turn: number; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'run.boost'; readonly turn: number; readonly booster: Booster }
  | { readonly type: 'run.give-up'; readonly turn: number };

export type RunError =
  | 'stale_turn' // late, repeated or early
  | 'run_over'
  | 'out_of_moves' // only a revive or giving up is possible
  | 'not_neighbours' // also a hole, or a cell off the board
  | 'no_match'
  | 'no_booster' // none left
  | 'moves_left'; // a revive before the moves ran out
