import type { Typed } from '../../../platform/protocol.ts';
import { refuse } from '../../../platform/rules/result.ts';
import type { Outcome, Slice } from '../../../player/rules/slice.ts';
import type { ScoreEvent } from '../../../seasons/rules/leaderboard.ts';
import type { Queue } from '../config.ts';
import type { MatchSettled } from '../settled.ts';
import type { PastMatch } from './history.ts';
import { afterIdle, rate } from './rating.ts';
import { EMPTY_RECORD, recorded, type Finish, type MatchRecord } from './record.ts';
import { isProvisional, NEW_RATING, seasonScore, type Rating } from './scale.ts';

export interface LadderSummary {
  /** As of now, with the time away counted in. */
  ratings: Record<Queue, Rating>;
  provisional: Record<Queue, boolean>;
  /** The matches that moved each rating. */
  rated: Record<Queue, MatchRecord>;
  /** Every match that was not void, whoever the rival. */
  record: MatchRecord;
  last: PastMatch | null;
}

/** A player's place in one queue. */
interface Rung {
  readonly rating: Rating;
  readonly ratedAt: number | null;
  readonly record: MatchRecord;
}

interface LadderState extends Pick<LadderSummary, 'record' | 'last'> {
  readonly rungs: Readonly<Record<Queue, Rung>>;
}

const POINTS: Record<Finish, number> = { win: 1, draw: 0.5, loss: 0, quit: 0 };
const FIRST_RUNG: Rung = { rating: NEW_RATING, ratedAt: null, record: EMPTY_RECORD };

const isSettled = (event: Typed): event is MatchSettled => event.type === 'match.settled';

const ratingAt = ({ rating, ratedAt }: Rung, now: number): Rating =>
  afterIdle(rating, now - (ratedAt ?? now));

function enter(state: LadderState, last: PastMatch): Outcome<LadderState> {
  const record = recorded(state.record, last.result, last.score);
  return { state: { ...state, record, last }, journal: [last] };
}

function climb(
  state: LadderState,
  match: PastMatch,
  rival: Rating,
  now: number,
): Outcome<LadderState> {
  const { queue, result, score } = match;
  const before = state.rungs[queue];
  const rating = rate(ratingAt(before, now), [{ rival, points: POINTS[result] }]);
  const rung = { rating, ratedAt: now, record: recorded(before.record, result, score) };
  const shown = Math.round(rating.rating);
  const change = {
    rating: shown,
    delta: shown - Math.round(before.rating.rating),
    isProvisional: isProvisional(rating),
  };
  const scored: ScoreEvent = {
    type: 'season.score',
    ladder: `arena-${queue}`,
    score: seasonScore(rating),
  };
  return {
    ...enter({ ...state, rungs: { ...state.rungs, [queue]: rung } }, { ...match, change }),
    events: [scored],
  };
}

/** A player's ratings, record and history. It only listens: nobody can ask it for anything. */
export const ladderSlice: Slice<LadderState, Typed, LadderSummary, null> = {
  initial: { rungs: { classic: FIRST_RUNG, pure: FIRST_RUNG }, record: EMPTY_RECORD, last: null },

  apply: (_, { type }) => refuse('bad_request', `The ladder has no ${type}.`),

  hear(state, event, { now }) {
    if (!isSettled(event) || event.result === 'void') return undefined;
    const { matchId, queue, kind, result, score, bot, rivalRating, counts } = event;
    const match = { matchId, queue, kind, result, score, ...(bot && { bot }), change: null };
    return kind === 'rated' && counts && rivalRating
      ? climb(state, match, rivalRating, now)
      : enter(state, match);
  },

  view({ rungs, record, last }, { now }) {
    const byQueue = <Value>(read: (rung: Rung) => Value): Record<Queue, Value> => ({
      classic: read(rungs.classic),
      pure: read(rungs.pure),
    });
    return {
      ratings: byQueue((rung) => ratingAt(rung, now)),
      provisional: byQueue((rung) => isProvisional(ratingAt(rung, now))),
      rated: byQueue((rung) => rung.record),
      record,
      last,
    };
  },
};
