import type { Delivery } from '../../inbox/rules/slice.ts';
import type { Typed } from '../../platform/protocol.ts';
import { ok } from '../../platform/rules/result.ts';
import type { Mail, Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import { seasonAt, seasonNumbered } from './calendar.ts';
import {
  MAX_SCORE,
  seasonRoom,
  type Board,
  type Placing,
  type ScoreEvent,
  type WithdrawEvent,
} from './leaderboard.ts';
import { doorOf } from './relays.ts';

/** A board that this player has a row on. */
interface Entry extends Board {
  askedAt?: number;
  /** Its frozen result has come. */
  isSettled?: true;
}

export interface SeasonState {
  /** Oldest first. */
  entries: Entry[];
  /** What those boards call the player. */
  nickname: string | null;
}

/** A frozen board's answer. It has no placing for a player whose scores all came too late. */
export interface ResultLetter extends Board {
  type: 'season.result';
  placing: Placing | null;
}

/** What a player's room tells a season's. */
export type BoardLetter =
  | { type: 'season.enter'; score: number; at: number; nickname: string | null }
  | { type: 'season.rename'; nickname: string | null }
  | { type: 'season.leave' | 'season.ask' };

/** Its configuration is the number of lanes. */
type Context = SliceContext<number>;
type Change = Outcome<SeasonState>;

/** An erasure must reach every board that names the player, in one write. Older ones forget them. */
export const MAX_ENTRIES = 12;
/** A board whose clock is a little behind has not closed yet, and does not answer. */
const ASK_AGAIN_MS = 60_000;

const isScore = (event: Typed): event is ScoreEvent => event.type === 'season.score';
const isWithdrawal = (event: Typed): event is WithdrawEvent => event.type === 'season.withdraw';
const isSame = (a: Board, b: Board): boolean => a.ladder === b.ladder && a.season === b.season;

function tell(board: Board, letter: BoardLetter, { partner, playerId, config }: Context): Mail {
  const call = { ...letter, playerId };
  return { party: 'season', room: doorOf(seasonRoom(partner, board), playerId, config), call };
}

/** Tells the boards of a new nickname, and asks those that have closed for their result. */
function catchUp(state: SeasonState, context: Context): Change | undefined {
  const { now, standing } = context;
  const nickname = standing.nickname ?? null;
  const isDue = ({ season, isSettled, askedAt = -Infinity }: Entry): boolean =>
    !isSettled && now >= Math.max(seasonNumbered(season).endsAt, askedAt + ASK_AGAIN_MS);
  const renamed = nickname === state.nickname ? [] : state.entries;
  const mail = [
    ...renamed.map((entry) => tell(entry, { type: 'season.rename', nickname }, context)),
    ...state.entries.filter(isDue).map((entry) => tell(entry, { type: 'season.ask' }, context)),
  ];
  if (mail.length === 0) return undefined;
  const entries = state.entries.map((entry) => (isDue(entry) ? { ...entry, askedAt: now } : entry));
  return { state: { entries, nickname }, mail };
}

function enter(before: SeasonState, event: ScoreEvent, context: Context): Change {
  const { state, mail = [] } = catchUp(before, context) ?? { state: before };
  const nickname = context.standing.nickname ?? null;
  const board = { ladder: event.ladder, season: seasonAt(context.now).number };
  const score = Math.min(Math.max(Math.round(event.score) || 0, 0), MAX_SCORE);
  const isNew = !state.entries.some((entry) => isSame(entry, board));
  const entries: Entry[] = isNew ? [...state.entries, board] : state.entries;
  const dropped = entries.slice(0, -MAX_ENTRIES).filter(({ isSettled }) => isSettled);
  return {
    state: { entries: entries.filter((entry) => !dropped.includes(entry)), nickname },
    mail: [
      ...mail,
      ...dropped.map((entry) => tell(entry, { type: 'season.leave' }, context)),
      tell(board, { type: 'season.enter', score, at: context.now, nickname }, context),
    ],
  };
}

function withdraw(state: SeasonState, { ladder }: WithdrawEvent, context: Context): Change {
  const board = { ladder, season: seasonAt(context.now).number };
  return {
    state: { ...state, entries: state.entries.filter((entry) => !isSame(entry, board)) },
    mail: [tell(board, { type: 'season.leave' }, context)],
  };
}

function settle(state: SeasonState, { ladder, season, placing }: ResultLetter): Change {
  const board = { ladder, season };
  const waiting = state.entries.find((entry) => isSame(entry, board) && !entry.isSettled);
  if (!waiting) return { state };
  const settled: Entry = { ...board, isSettled: true };
  const entries = state.entries.map((entry) => (entry === waiting ? settled : entry));
  if (!placing) return { state: { ...state, entries } };
  const { prize, ...place } = placing;
  const delivery: Delivery = {
    type: 'inbox.deliver',
    id: `${ladder}-${season}`,
    subject: { kind: 'season', ...board, ...place },
    prize,
  };
  return { state: { ...state, entries }, events: [delivery] };
}

/** Carries a player's scores to the season's boards, and their results back to the inbox. */
export const seasonSlice: Slice<SeasonState, ResultLetter, null, number> = {
  initial: { entries: [], nickname: null },

  apply: (state, letter) => ok(settle(state, letter)),

  hear(state, event, context) {
    if (isWithdrawal(event)) return withdraw(state, event, context);
    return isScore(event) ? enter(state, event, context) : catchUp(state, context);
  },

  visit: catchUp,

  erase: ({ entries }, context) =>
    ok({
      state: seasonSlice.initial,
      mail: entries.map((entry) => tell(entry, { type: 'season.leave' }, context)),
    }),

  view: () => null,
};
