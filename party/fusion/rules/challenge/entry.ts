import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { drawCode, readCode } from '../../../platform/rules/spoken-code.ts';
import { DAY_MS, dayNumber, nextMidnight } from '../../../platform/rules/time.ts';
import type { Mail } from '../../../player/rules/slice.ts';
import type { DrawProtocol } from '../../schemas/bracket.ts';
import type { Person } from '../bracket/bracket.ts';
import type { Kind, Terms } from '../bracket/terms.ts';
import { takeSeat, toBracket } from './seats.ts';
import type { ChallengeContext, ChallengeOutcome, ChallengeState, Invite } from './state.ts';

type Used = ChallengeState['used'];
type Invited = ChallengeOutcome & { result: Invite; mail: Mail[] };

/** Ghost tracks are shared by those whose stages won fall in the same ten. */
const LEVELS_A_BAND = 10;
const RUN_ID_BYTES = 16;

const usedOn = ({ used }: ChallengeState, now: number): Used =>
  used.day === dayNumber(now) ? used : { day: dayNumber(now), mirror: 0, friend: 0, ghost: 0 };

export function leftOf(state: ChallengeState, context: ChallengeContext): Record<Kind, number> {
  const { mirror, friend, ghost } = usedOn(state, context.now);
  const { friendsADay, ghostsADay } = context.config;
  return {
    mirror: 1 - mirror,
    friend: Math.max(0, friendsADay - friend),
    ghost: Math.max(0, ghostsADay - ghost),
  };
}

function use(state: ChallengeState, kind: Kind, context: ChallengeContext): Result<ChallengeState> {
  if (leftOf(state, context)[kind] === 0) {
    return kind === 'mirror'
      ? refuse('already_played', "Today's mirror takes one attempt. The next opens at 00:00 UTC.")
      : refuse('daily_limit', `No ${kind} challenge is left until 00:00 UTC.`);
  }
  const used = usedOn(state, context.now);
  return ok({ ...state, used: { ...used, [kind]: used[kind] + 1 } });
}

const personOf = ({ playerId, standing }: ChallengeContext): Person => ({
  playerId,
  nickname: standing.nickname ?? null,
  level: standing.stagesWon ?? 0,
});

const termsOf = (kind: Kind, { now, revision, config }: ChallengeContext): Terms => ({
  kind,
  revision,
  closesAt: kind === 'mirror' ? nextMidnight(now) : now + DAY_MS,
  moves: config.moves,
  trophies: kind === 'mirror' ? config.trophies : [],
});

export function invite(before: ChallengeState, context: ChallengeContext): Result<Invited> {
  const used = use(before, 'friend', context);
  if (!used.ok) return used;
  const code = drawCode(context.chance);
  const terms = termsOf('friend', context);
  const place = { bracketId: `${context.partner}.${code}`, closesAt: terms.closesAt };
  const { state, mail } = takeSeat(used.value, { ...place, isOwed: false }, context);
  const opening = toBracket(place.bracketId, {
    type: 'bracket.open',
    terms,
    host: personOf(context),
  });
  const result = { code, ...place };
  return ok({ state: { ...state, invite: result }, result, mail: [...mail, opening] });
}

/** Each of a day's races has a pool of its own, so nobody is dealt the same track twice. */
function poolOf(kind: Kind, { day, ghost }: Used, level: number): string {
  const track = `-${Math.floor(level / LEVELS_A_BAND)}-${ghost}`;
  return `${kind}-${day}${kind === 'ghost' ? track : ''}`;
}

/** Sends the player to the bracket that is named, or else to the draw. */
function knock(
  before: ChallengeState,
  kind: Kind,
  context: ChallengeContext,
  named?: string,
): Result<ChallengeOutcome> {
  const isPaidFor = before.seats.some(({ bracketId }) => bracketId === named);
  const used = isPaidFor ? ok(before) : use(before, kind, context);
  if (!used.ok) return used;
  const { partner, chance, now } = context;
  const runId = `${partner}.${chance.hex(RUN_ID_BYTES)}`;
  const entry = { person: personOf(context), runId };
  const pool = `${partner}.${poolOf(kind, used.value.used, entry.person.level)}`;
  const call: DrawProtocol['call'] = {
    type: 'draw.enter',
    terms: termsOf(kind, context),
    ...entry,
  };
  const entering = { kind, runId, day: isPaidFor ? null : dayNumber(now) };
  return ok({
    state: { ...used.value, entering, refusal: null },
    result: { runId },
    mail: [
      named
        ? toBracket(named, { type: 'bracket.enter', ...entry })
        : { party: 'draw', room: pool, call },
    ],
  });
}

export function enter(
  state: ChallengeState,
  { kind, code: typed }: { kind: Kind; code?: string | undefined },
  context: ChallengeContext,
): Result<ChallengeOutcome> {
  if (state.entering) return refuse('already_entering', 'A challenge is about to start.');
  if (context.standing.liveRun) return refuse('run_live', 'Finish the run that you are in.');
  if (typed !== undefined) {
    if (kind !== 'friend') return refuse('bad_request', "Only a friend's challenge has a code.");
    const code = readCode(typed);
    if (!code) return refuse('bracket_unknown', 'That is not the code of a challenge.');
    return knock(state, kind, context, `${context.partner}.${code}`);
  }
  if (kind !== 'friend') return knock(state, kind, context);
  const invited = invite(state, context);
  if (!invited.ok) return invited;
  const { result, mail } = invited.value;
  const entered = knock(invited.value.state, kind, context, result.bracketId);
  return entered.ok
    ? ok({ ...entered.value, mail: [...mail, ...(entered.value.mail ?? [])] })
    : entered;
}
