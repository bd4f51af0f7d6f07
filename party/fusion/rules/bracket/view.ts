import type { Frame } from '../recording.ts';
import type { Kind, TrophyBand } from './terms.ts';

/** Someone on the same board. */
export interface Contender {
  /** `null` for a bot, for a player who has chosen none, and for one who was erased. */
  readonly nickname: string | null;
  readonly isBot: boolean;
  /** Only a friend who made the link and has not begun is `waiting`. */
  readonly status: 'waiting' | 'playing' | 'finished';
  readonly score: number;
  /** The score after each move. It grows live between friends, and otherwise comes at the end. */
  readonly scores: readonly number[];
  /** Among those who have finished. A bot has none. */
  readonly place: number | null;
}

export interface BracketRow {
  /** From 1, and never shared: a tie goes to whoever finished first. */
  readonly place: number;
  readonly nickname: string | null;
  readonly score: number;
  /** What this place pays at the close. */
  readonly trophies: number;
  readonly isYou: boolean;
}

/** All that a player may know of a bracket. It has no seed, no move and no player's id. */
export interface BracketView {
  readonly kind: Kind;
  readonly closesAt: number;
  /** Every run has ended, no other can begin, and the places are final. */
  readonly isClosed: boolean;
  readonly moves: number;
  readonly trophies: readonly TrophyBand[];
  /** How many have a seat, finished or not, and how many can. */
  readonly entrants: number;
  readonly capacity: number;
  /** Those who have finished, best first. */
  readonly rows: readonly BracketRow[];
  /** `null` for a friend who holds the link and has not entered. */
  readonly you: Contender | null;
  /** Mirror: the next to pass, or the runner-up. Friend: the other. Ghost: the recorded run. */
  readonly rival: Contender | null;
}

export interface ReplayedRun extends Pick<Contender, 'nickname' | 'isBot'> {
  /** A bot's run has no room. */
  readonly runId: string | null;
  readonly frames: readonly Frame[];
}

/** The answer to `GET /api/me/brackets/:id/replay`. */
export interface BracketReplay {
  readonly kind: Kind;
  readonly closesAt: number;
  readonly you: ReplayedRun;
  /** `null` while there is no finished rival, and in a mirror until it has closed. */
  readonly rival: ReplayedRun | null;
}
