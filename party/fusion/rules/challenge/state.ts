import type { Outcome, SliceContext } from '../../../player/rules/slice.ts';
import type { Kind, TrophyBand } from '../bracket/terms.ts';

export interface ChallengeConfig {
  readonly moves: number;
  /** A mirror's prizes, best first. */
  readonly trophies: readonly TrophyBand[];
  /** Links made and links accepted, together. */
  readonly friendsADay: number;
  readonly ghostsADay: number;
}

/** What a bracket can answer by letter. None of them costs the attempt. */
export const REFUSALS = [
  'bracket_unknown',
  'bracket_full',
  'bracket_closed',
  'already_played',
] as const;
export type BracketRefusal = (typeof REFUSALS)[number];

export interface Finish {
  readonly score: number;
  /** Out of the `total` who had finished. A mirror's are brought up to date at its close. */
  readonly place: number;
  readonly total: number;
  /** What it added to the season: a mirror's score, unless the season had frozen by then. */
  readonly seasonPoints: number;
  /** `null` until a mirror closes, and always in the other kinds. */
  readonly trophies: number | null;
}

/** The one attempt at a bracket. */
export interface Attempt {
  readonly bracketId: string;
  readonly runId: string;
  readonly closesAt: number;
  /** `null` while it is being played. */
  readonly finish: Finish | null;
}

export interface Invite {
  /** Goes in the link. */
  readonly code: string;
  readonly bracketId: string;
  readonly closesAt: number;
}

export interface Entering {
  readonly kind: Kind;
  readonly runId: string;
  /** The day whose allowance it took, or `null` for one's own link, which has taken it already. */
  readonly day: number | null;
}

export interface Seat extends Pick<Attempt, 'bracketId' | 'closesAt'> {
  /** A mirror that has yet to pay its trophies. */
  readonly isOwed: boolean;
}

export interface ChallengeState {
  /** From `challenge.enter` until the run is live or the bracket has refused. */
  readonly entering: Entering | null;
  /** Why the last entry failed. The next one clears it. */
  readonly refusal: { readonly kind: Kind; readonly code: BracketRefusal } | null;
  /** The latest mirror attempt. */
  readonly eventRun: Attempt | null;
  /** The mirror before that one. In a view, the latest whose day is over. */
  readonly lastMirror: Attempt | null;
  readonly friendRun: Attempt | null;
  /** The latest race, as a reference: the runs themselves are in its bracket. */
  readonly ghostReplay: Attempt | null;
  /** The latest link that this player made. */
  readonly invite: Invite | null;
  readonly trophies: number;
  readonly season: { readonly number: number; readonly points: number };
  readonly used: { readonly day: number } & Readonly<Record<Kind, number>>;
  /** The brackets that know who this player is, oldest first. */
  readonly seats: readonly Seat[];
}

export interface ChallengeSummary extends Omit<ChallengeState, 'season' | 'used' | 'seats'> {
  /** Today's only: `null` again from 00:00 UTC. */
  readonly eventRun: Attempt | null;
  /** In the present season. */
  readonly seasonPoints: number;
  /** How many more of each kind can be entered today. */
  readonly left: Readonly<Record<Kind, number>>;
  /** The next 00:00 UTC, when today's mirror closes and the allowances return. */
  readonly closesAt: number;
  readonly terms: ChallengeConfig;
}

export type ChallengeContext = SliceContext<ChallengeConfig>;
export type ChallengeOutcome = Outcome<ChallengeState>;
