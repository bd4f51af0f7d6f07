import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { purchase, type Prices } from '../../player/rules/shop.ts';
import type { Mail, Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import { VIP_CARDS, type VipCard } from './cards.ts';
import type { Queue } from './config.ts';
import { lend, loanFrom, newLoan, type Loan } from './loan.ts';
import { payAgain, payOut, type ReviseLetter, type SettleLetter, type Winnings } from './payout.ts';
import { EMPTY_TALLY } from './prize.ts';
import type { Takings } from './receipt.ts';

export type { Takings };

export interface ArenaSummary {
  /** The match that this player is in, so that a reload or another device returns to it. */
  liveMatch: string | null;
  /** The VIP cards that were sent to it, whether or not they have arrived. */
  lent: VipCard[];
  autoUse: boolean;
  lastTakings: Takings | null;
}

interface LiveMatch {
  readonly matchId: string;
  readonly queue: Queue;
  /** At most one of each card, which makes them the once-a-match flags too. */
  readonly loans: readonly Loan[];
  readonly autoUseChanges: number;
}

interface ArenaState extends Winnings {
  autoUse: boolean;
  live: LiveMatch | null;
  /** A seat and a settlement come from different rooms, so the seat may be the one that is late. */
  lastSettled: readonly string[];
}

interface VipCommand {
  type: 'arena.vip';
  matchId: string;
  card: VipCard;
  /** The price that the player agreed to. Without it, only the inventory is used. */
  price?: number;
}

type ArenaAction =
  | VipCommand
  | { type: 'arena.auto'; on: boolean }
  | { type: 'arena.seat'; matchId: string; queue: Queue }
  | SettleLetter
  | ReviseLetter;

type Context = SliceContext<Prices>;
type Introduction = Pick<Context['standing'], 'nickname' | 'look'>;
type Done = Outcome<ArenaState>;

const SETTLED_KEPT = 8;
/** Each change is a line of the match's log, which must stay short enough to replay. */
export const MOST_AUTO_USE_CHANGES = 50;

const INITIAL: ArenaState = {
  live: null,
  lastSettled: [],
  autoUse: false,
  tally: EMPTY_TALLY,
  lastTakings: null,
};

const hasLent = ({ loans }: LiveMatch, card: VipCard): boolean =>
  loans.some((loan) => loan.card === card);

/** Takes cards out of the inventory, and sends them to the match with the auto-use setting. */
function equip(state: ArenaState, live: LiveMatch, loans: Loan[], { playerId }: Context): Done {
  const grants = loans.map(({ key, card }) => ({ key, card }));
  const call = { type: 'match.equip', playerId, grants, autoUse: state.autoUse };
  return {
    state: { ...state, live: { ...live, loans: [...live.loans, ...loans] } },
    moves: loans.map((loan) => lend(loan, live.matchId)),
    mail: [{ party: 'match', room: live.matchId, call }],
  };
}

/** A timeout cannot wait for the player's room, so auto-use takes its cards to the match ahead. */
function equipForAutoUse(state: ArenaState, live: LiveMatch, context: Context): Done {
  const wanted = state.autoUse ? VIP_CARDS.filter((card) => !hasLent(live, card)) : [];
  const loans = wanted.flatMap((card) => loanFrom(context.wallet, card, context.chance) ?? []);
  return equip(state, live, loans, context);
}

function takeVip(state: ArenaState, command: VipCommand, context: Context): Result<Done> {
  const { matchId, card, price } = command;
  const { live } = state;
  if (live?.matchId !== matchId) return refuse('not_in_match', 'That is not your live match.');
  if (live.queue === 'pure') return refuse('vip_disabled', 'The pure queue has no VIP cards.');
  if (hasLent(live, card)) return ok({ state });

  const held = loanFrom(context.wallet, card, context.chance);
  if (held) return ok(equip(state, live, [held], context));
  if (price === undefined) return refuse('vip_not_held', `You hold no ${card}: send its price.`);
  const bought = purchase(context.config, { sku: card, price });
  if (!bought.ok) return bought;
  const { moves = [], ...done } = equip(
    state,
    live,
    [newLoan(card, 'bought', context.chance)],
    context,
  );
  return ok({ ...done, moves: [...bought.value, ...moves] });
}

function setAutoUse(before: ArenaState, autoUse: boolean, context: Context): Result<Done> {
  const state = { ...before, autoUse };
  const { live } = state;
  if (live?.queue !== 'classic') return ok({ state });
  const autoUseChanges = live.autoUseChanges + 1;
  // The last change allowed is always to off, so nobody is left spending cards against their will.
  if (autoUse && autoUseChanges >= MOST_AUTO_USE_CHANGES) {
    return refuse(
      'too_many_changes',
      `Auto-use can be set ${MOST_AUTO_USE_CHANGES} times a match.`,
    );
  }
  return ok(equipForAutoUse(state, { ...live, autoUseChanges }, context));
}

function introduce({ matchId }: LiveMatch, playerId: string, person: Introduction): Mail {
  const call = { type: 'match.introduce', playerId, nickname: person.nickname, look: person.look };
  return { party: 'match', room: matchId, call };
}

function seat(state: ArenaState, matchId: string, queue: Queue, context: Context): Result<Done> {
  const live = { matchId, queue, loans: [], autoUseChanges: 0 };
  if (state.lastSettled.includes(matchId) || state.live?.matchId === matchId) return ok({ state });
  if (state.live) return refuse('already_playing', 'This player is in another match.');
  const { mail = [], ...done }: Done =
    state.autoUse && live.queue === 'classic'
      ? equipForAutoUse(state, live, context)
      : { state: { ...state, live } };
  const { playerId, standing } = context;
  const hasFace = standing.nickname !== undefined || Object.keys(standing.look ?? {}).length > 0;
  return ok({ ...done, mail: hasFace ? [introduce(live, playerId, standing), ...mail] : mail });
}

function settle(state: ArenaState, letter: SettleLetter, now: number): Done {
  const { matchId } = letter;
  if (state.lastSettled.includes(matchId)) return { state };
  const lastSettled = [matchId, ...state.lastSettled].slice(0, SETTLED_KEPT);
  if (state.live?.matchId !== matchId) return { state: { ...state, lastSettled } };
  const paid = payOut(state, letter, state.live.loans, now);
  return { ...paid, state: { ...state, ...paid.state, live: null, lastSettled } };
}

function revise(state: ArenaState, letter: ReviseLetter, context: Context): Done {
  const paid = payAgain(state, letter, context);
  return paid ? { ...paid, state: { ...state, ...paid.state } } : { state };
}

/** The arena's share of a player. Every lobby asks here, which keeps a player to one live match. */
export const arenaSlice: Slice<ArenaState, ArenaAction, ArenaSummary, Prices> = {
  initial: INITIAL,

  topicOf: (action) => ('revision' in action ? action.matchId : undefined),

  apply(state, action, context) {
    switch (action.type) {
      case 'arena.vip':
        return takeVip(state, action, context);
      case 'arena.auto':
        return setAutoUse(state, action.on, context);
      case 'arena.seat':
        return seat(state, action.matchId, action.queue, context);
      case 'arena.settle':
        return ok(settle(state, action, context.now));
      case 'arena.revise':
        return ok(revise(state, action, context));
    }
  },

  erase: ({ live }, { playerId }) =>
    ok({ state: INITIAL, mail: live ? [introduce(live, playerId, {})] : [] }),

  view: ({ live, autoUse, lastTakings }) => ({
    liveMatch: live?.matchId ?? null,
    lent: live?.loans.map(({ card }) => card) ?? [],
    autoUse,
    lastTakings,
  }),
};
