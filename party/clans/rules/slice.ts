import { fragmentOf, credit } from '../../fusion/rules/goods.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../player/rules/standing.ts';
import type { ClanCommand, ClanConfig, ClanMail } from '../protocol.ts';
import { ask, give, settle } from './giving.ts';
import { create, hearAnswer, join, leave } from './membership.ts';
import { toClan, type ClanState, type Context, type Step } from './state.ts';

/** When one more is earned, the oldest unopened chest goes. */
const MAX_CHESTS = 8;

export interface ClanSummary extends Pick<
  ClanState,
  'membership' | 'refusal' | 'gifts' | 'thanked' | 'wonWeek' | 'chests'
> {
  /** When the next request can be made. */
  askAt: number;
  terms: ClanConfig;
}

const NO_CLAN = refuse('not_in_clan', 'Join a clan first.');

function claim(state: ClanState, week: number, { config }: Context): Result<Step> {
  if (!state.chests.includes(week)) return refuse('no_clan_chest', 'No chest of that week waits.');
  return ok({
    state: { ...state, chests: state.chests.filter((it) => it !== week) },
    moves: credit(config.chest, 'clan.chest', String(week)),
    result: { contents: config.chest },
  });
}

/** A second clan's goal in the same week earns nothing. */
const win = (state: ClanState, week: number): ClanState =>
  week > state.wonWeek
    ? { ...state, wonWeek: week, chests: [...state.chests, week].slice(-MAX_CHESTS) }
    : state;

function obey(state: ClanState, command: ClanCommand, context: Context): Result<Step> {
  const isMember = state.membership?.isAdmitted;
  switch (command.type) {
    case 'clan.create':
      return create(state, command, context);
    case 'clan.join':
      return join(state, command.code, context);
    case 'clan.leave':
      return state.membership ? ok(leave(state, context)) : NO_CLAN;
    case 'clan.ask':
      return isMember ? ask(state, command.element, context) : NO_CLAN;
    case 'clan.donate':
      return isMember ? give(state, command, context) : NO_CLAN;
    case 'clan.claim':
      return claim(state, command.week, context);
  }
}

/** A player's side of their clan. The clan's room keeps the members, the requests and the goal. */
export const clanSlice: Slice<ClanState, ClanCommand | ClanMail, ClanSummary, ClanConfig> = {
  initial: {
    membership: null,
    refusal: null,
    knocks: 0,
    recentKnocks: [],
    asked: null,
    gifts: [],
    thanked: { day: 0, count: 0 },
    wonWeek: -1,
    chests: [],
  },

  apply(state, action, context) {
    switch (action.type) {
      case 'clan.answer':
        return ok(hearAnswer(state, action));
      case 'clan.settle':
        return ok(settle(state, action, context));
      case 'clan.deliver': {
        const goods = { [fragmentOf(action.element)]: action.amount };
        return ok({ state, moves: credit(goods, 'clan.gift', action.id) });
      }
      case 'clan.win':
        return ok({ state: win(state, action.week) });
      default:
        return context.standing.hasConsent ? obey(state, action, context) : CONSENT_REQUIRED;
    }
  },

  hear(state, { type }, { partner, playerId, standing: { nickname } }) {
    if (type !== 'profile.changed' || !state.membership) return undefined;
    return { state, mail: toClan(state, partner, { type: 'clan.rename', playerId, nickname }) };
  },

  view: (state, { config }) => ({
    membership: state.membership,
    refusal: state.refusal,
    gifts: state.gifts,
    wonWeek: state.wonWeek,
    chests: state.chests,
    askAt: state.asked?.endsAt ?? 0,
    thanked: state.thanked,
    terms: config,
  }),

  // Gifts under way name nobody, and stay so that the ledger still gets their settlements.
  erase: (state, context) =>
    ok({ ...leave(state, context), state: { ...clanSlice.initial, gifts: state.gifts } }),
};
