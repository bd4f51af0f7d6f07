import { fragmentOf, credit, spend, times } from '../../fusion/rules/goods.ts';
import type { Element } from '../../fusion/rules/piece.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { dayNumber, HOUR_MS } from '../../platform/rules/time.ts';
import type { Gift } from './clan.ts';
import { toClan, type ClanState, type Context, type Step } from './state.ts';

const MAX_GIFTS_UNDER_WAY = 10;

export function ask(state: ClanState, element: Element, context: Context): Result<Step> {
  const { now, partner, playerId, config, chance } = context;
  if (state.asked && now < state.asked.endsAt) {
    return refuse('request_too_soon', `A player asks once in ${config.requestHours} hours.`);
  }
  const asked = { id: chance.hex(8), endsAt: now + config.requestHours * HOUR_MS };
  const request = { ...asked, element, size: config.requestSize, filled: 0 };
  return ok({
    state: { ...state, asked },
    result: request,
    mail: toClan(state, partner, { type: 'clan.request', playerId, request }),
  });
}

/** Takes the fragments first. The clan's room has the last word on how many are needed. */
export function give(state: ClanState, offer: Omit<Gift, 'id'>, context: Context): Result<Step> {
  const { partner, playerId, config, chance } = context;
  const { request, element, amount } = offer;
  if (request === state.asked?.id) return refuse('own_request', 'This request is your own.');
  if (state.gifts.length >= MAX_GIFTS_UNDER_WAY) {
    return refuse('too_many_gifts', `At most ${MAX_GIFTS_UNDER_WAY} donations travel at once.`);
  }
  const gift = { id: chance.hex(8), request, element, amount };
  return ok({
    state: { ...state, gifts: [...state.gifts, gift] },
    moves: spend({ [fragmentOf(element)]: amount }, 'clan.donate', gift.id),
    mail: toClan(state, partner, { type: 'clan.gift', playerId, gift, goal: config.weeklyGoal }),
  });
}

export const thankedOn = ({ thanked }: Pick<ClanState, 'thanked'>, now: number): number =>
  thanked.day === dayNumber(now) ? thanked.count : 0;

/** Gives back what was not taken, and thanks the donor for the rest. */
export function settle(
  state: ClanState,
  { id, taken }: { id: string; taken: number },
  { now, config }: Context,
): Step {
  const gift = state.gifts.find((it) => it.id === id);
  if (!gift) return { state };
  const { element, amount } = gift;
  const already = thankedOn(state, now);
  const count = Math.max(0, Math.min(taken, config.thanksADay - already));
  return {
    state: {
      ...state,
      gifts: state.gifts.filter((it) => it !== gift),
      thanked: { day: dayNumber(now), count: already + count },
    },
    moves: [
      ...credit({ [fragmentOf(element)]: amount - taken }, 'clan.return', id),
      ...credit(times(config.thanks, count), 'clan.thanks', id),
    ],
  };
}
