import type { Board, Slide } from './board.ts';
import type { Fight } from './boss.ts';
import type { Bonus, Companion } from './companion.ts';
import type { Contest, FinishReason } from './contest.ts';
import type { GoalProgress } from './goal.ts';
import type { Settings } from './settings.ts';
import type { Stage } from './stage.ts';
import type { Step } from './step.ts';
import type { DropStream } from './stream.ts';
import type { Tally } from './tally.ts';
import type { DefeatReason, Status } from './view.ts';

/** With the actions, this is all that it takes to replay a run. */
export interface RunSetup {
  readonly stage: Stage;
  readonly settings: Settings;
  /** 128 secure random bits, in hex. */
  readonly seed: string;
  /** The end of a Turbo that the player brings from an earlier run. */
  readonly turboUntil?: number | undefined;
  /** The dragon that was active when the run started. */
  readonly bonus?: Bonus | undefined;
  readonly challenge?: Contest | undefined;
}

/** One attempt at a stage. It holds secrets: players get `viewOf(run)`. */
export interface Run {
  readonly setup: RunSetup;
  readonly turn: number;
  readonly status: Status;
  readonly board: Board;
  readonly streams: readonly DropStream[];
  /** How many shuffles and remixes there have been; each rolls its own dice. */
  readonly stirs: number;
  readonly movesLeft: number;
  readonly score: number;
  readonly scores: readonly number[];
  readonly goals: readonly GoalProgress[];
  readonly boss: Fight | null;
  readonly companion: Companion | null;
  readonly tally: Tally;
  readonly hint: Slide | null;
  readonly turboUntil: number;
  /** The run before its last move, for as long as that move can be undone. */
  readonly previous: Run | null;
}

export interface Played {
  readonly run: Run;
  readonly steps: readonly Step[];
}

export const PLAYING: Status = { type: 'playing' };

export const isOver = ({ status }: Pick<Run, 'status'>): boolean =>
  status.type === 'won' || status.type === 'lost' || status.type === 'finished';

export const lose = (run: Run, reason: DefeatReason): Run => ({
  ...run,
  status: { type: 'lost', reason },
});

export const finish = (run: Run, reason: FinishReason): Run => ({
  ...run,
  status: { type: 'finished', reason },
});

export const revivesLeft = ({ setup, tally }: Run): number =>
  setup.challenge ? 0 : setup.settings.maxRevives - tally.boosters.revive;
