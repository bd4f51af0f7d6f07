import type { Typed } from '../../../platform/protocol.ts';
import { refuse } from '../../../platform/rules/result.ts';
import type { Outcome, Slice } from '../../../player/rules/slice.ts';
import { seasonAt } from '../../../seasons/rules/calendar.ts';
import type { ScoreEvent, WithdrawEvent } from '../../../seasons/rules/leaderboard.ts';
import type { Queue } from '../config.ts';
import type { MatchRevised, MatchSettled } from '../settled.ts';
import type { PastMatch } from './history.ts';
import { amended, EMPTY_RECORD, recorded, type MatchRecord } from './record.ts';
import {
  climbed,
  corrected,
  FIRST_RUNG,
  isSame,
  matchesInSeason,
  ratingAt,
  type Bout,
  type Rung,
} from './rung.ts';
import { isProvisional, seasonScore, type Rating } from './scale.ts';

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

interface LadderState extends Pick<LadderSummary, 'record' | 'last'> {
  readonly rungs: Readonly<Record<Queue, Rung>>;
}

/** Where the player stood before a match: the note from which a ruling works it out again. */
interface Foothold {
  readonly rung: Rung;
  readonly record: MatchRecord;
}

type Change = Outcome<LadderState>;

const isSettled = (event: Typed): event is MatchSettled => event.type === 'match.settled';
const isRevised = (event: Typed): event is MatchRevised => event.type === 'match.revised';

const after = ({ rung, record }: Foothold, bout: Bout, at: number): Foothold => ({
  rung: climbed(rung, bout, at),
  record: bout.result === 'void' ? record : recorded(record, bout.result, bout.score),
});

function lineOf(match: MatchSettled | MatchRevised, before: Rung, rung: Rung): PastMatch {
  const { matchId, queue, kind, result, score, bot, revision } = match;
  const rating = Math.round(rung.rating.rating);
  const delta = rating - Math.round(before.rating.rating);
  const change =
    rung === before ? null : { rating, delta, isProvisional: isProvisional(rung.rating) };
  return {
    matchId,
    queue,
    kind,
    result,
    score,
    ...(bot && { bot }),
    ...(revision > 0 && { revision }),
    change,
  };
}

/** Only the present season's board hears of it: a closed one is final. */
function boardNews(
  queue: Queue,
  before: Rung,
  rung: Rung,
  now: number,
): (ScoreEvent | WithdrawEvent)[] {
  const [ladder, { number }] = [`arena-${queue}` as const, seasonAt(now)];
  if (isSame(before, rung)) return [];
  if (matchesInSeason(rung, number) > 0) {
    return [{ type: 'season.score', ladder, score: seasonScore(rung.rating) }];
  }
  return matchesInSeason(before, number) > 0 ? [{ type: 'season.withdraw', ladder }] : [];
}

function enter(state: LadderState, match: MatchSettled, now: number): Change {
  const { queue, result, revision } = match;
  const before: Foothold = { rung: state.rungs[queue], record: state.record };
  if (result === 'void' && !revision) return { state, note: before };
  const { rung, record } = after(before, match, now);
  const last = lineOf(match, before.rung, rung);
  return {
    state: { rungs: { ...state.rungs, [queue]: rung }, record, last },
    note: before,
    journal: [last],
    events: boardNews(queue, before.rung, rung, now),
  };
}

function revise(state: LadderState, match: MatchRevised, before: Foothold, now: number): Change {
  const { queue, previous, settledAt } = match;
  const was = after(before, { ...match, ...previous }, settledAt);
  const is = after(before, match, settledAt);
  const rung = corrected(state.rungs[queue], was.rung, is.rung, settledAt);
  const isLatest = isSame(state.record, was.record);
  const record = isLatest ? is.record : amended(state.record, was.record, is.record);
  const last = lineOf(match, before.rung, is.rung);
  return {
    state: { rungs: { ...state.rungs, [queue]: rung }, record, last },
    journal: [last],
    events: boardNews(queue, state.rungs[queue], rung, now),
  };
}

/** A player's ratings, record and history. It only listens: nobody can ask it for anything. */
export const ladderSlice: Slice<LadderState, Typed, LadderSummary, null> = {
  initial: { rungs: { classic: FIRST_RUNG, pure: FIRST_RUNG }, record: EMPTY_RECORD, last: null },

  apply: (_, { type }) => refuse('bad_request', `The ladder has no ${type}.`),

  hear(state, event, { now, note }) {
    if (isRevised(event)) return revise(state, event, note as Foothold, now);
    return isSettled(event) ? enter(state, event, now) : undefined;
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
