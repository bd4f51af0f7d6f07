import type { Cell } from './board.ts';

/** Reviver, Embaralhar, Misturar, Desfazer, Dica and Turbo. */
export const BOOSTERS = ['revive', 'shuffle', 'remix', 'undo', 'hint', 'turbo'] as const;

export type Booster = (typeof BOOSTERS)[number];

/** What a player asks of a run. `turn` is that of the view they were looking at. */
export type Intent =
  | { readonly type: 'run.swap'; readonly turn: number; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'run.give-up'; readonly turn: number };

/** A booster that has been paid for. Only the server makes one. */
export type Boost =
  | {
      readonly type: 'run.boost';
      readonly booster: Exclude<Booster, 'turbo'>;
      readonly turn: number;
    }
  /** Turbo belongs to the player rather than to a turn, so it neither needs nor takes one. */
  | { readonly type: 'run.boost'; readonly booster: 'turbo'; readonly until: number };

/** All that can happen to a run. `at` is the server's time; a move without it gets no Turbo. */
export type Action =
  | (Intent & { readonly at?: number })
  | Boost
  | { readonly type: 'run.abandon' }
  /** A challenge's time is up. */
  | { readonly type: 'run.close' };

export type RunError =
  | 'stale_turn' // late, repeated or early
  | 'run_over'
  | 'out_of_moves' // only a revive, an undo or giving up is possible
  | 'not_neighbours' // also a hole, or a cell off the board
  | 'piece_fixed' // a rock or a chained gem
  | 'no_match'
  | 'no_boosters' // in a challenge
  | 'not_in_kit'
  | 'moves_left' // a revive before the moves ran out
  | 'nothing_to_undo'
  | 'hint_shown';
