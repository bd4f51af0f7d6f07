import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { HOUR_MS } from '../../platform/rules/time.ts';
import { readClanName, type Banner } from './banner.ts';
import { drawClanCode, readClanCode } from './code.ts';
import { toClan, type ClanRefusal, type ClanState, type Context, type Step } from './state.ts';

const KNOCKS_AN_HOUR = 10;

/** With a banner, it founds the clan. Each knock may wake a room, so both kinds are counted. */
function knock(state: ClanState, code: string, context: Context, banner?: Banner): Result<Step> {
  const { now, partner, playerId, standing } = context;
  if (state.membership) return refuse('already_in_clan', 'Leave your clan first.');
  const recent = state.recentKnocks.filter((at) => now < at + HOUR_MS);
  if (recent.length >= KNOCKS_AN_HOUR) {
    return refuse('too_many_tries', `At most ${KNOCKS_AN_HOUR} clans can be tried in an hour.`);
  }
  const next: ClanState = {
    ...state,
    membership: { code, isAdmitted: false },
    refusal: null,
    knocks: state.knocks + 1,
    recentKnocks: [...recent, now],
  };
  const { nickname } = standing;
  const call = { type: 'clan.knock', playerId, nickname, knock: next.knocks, banner } as const;
  return ok({ state: next, result: { code }, mail: toClan(next, partner, call) });
}

export function create(state: ClanState, banner: Banner, context: Context): Result<Step> {
  const name = readClanName(banner.name);
  if (!name.ok) return name;
  const { emblem } = banner;
  return knock(state, drawClanCode(context.chance), context, { name: name.value, emblem });
}

export function join(state: ClanState, typed: string, context: Context): Result<Step> {
  const code = readClanCode(typed);
  return code ? knock(state, code, context) : refuse('bad_clan_code', 'This code is mistyped.');
}

export function hearAnswer(
  state: ClanState,
  answer: { knock: number; refusal?: ClanRefusal },
): Step {
  const { membership, knocks } = state;
  if (!membership || answer.knock !== knocks) return { state };
  return answer.refusal
    ? { state: { ...state, membership: null, refusal: answer.refusal } }
    : { state: { ...state, membership: { ...membership, isAdmitted: true } } };
}

/** Letters keep their order, so this also undoes a knock that has had no answer yet. */
export const leave = (state: ClanState, { partner, playerId }: Context): Step => ({
  state: { ...state, membership: null },
  mail: toClan(state, partner, { type: 'clan.release', playerId }),
});
