import { KEPT } from '../../../platform/rules/kept.ts';
import { ok } from '../../../platform/rules/result.ts';
import { nextMidnight } from '../../../platform/rules/time.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { ChallengeCommand, ChallengeMail } from '../../schemas/challenge.ts';
import { enter, invite, leftOf } from './entry.ts';
import { placed, refused, scored, seasonPointsOf, seated } from './news.ts';
import { leave, toBracket } from './seats.ts';
import type { Attempt, ChallengeConfig, ChallengeState, ChallengeSummary } from './state.ts';

export type { ChallengeSummary };

/** A player's attempts at mirror, friend and ghost challenges. It never sees a seed. */
export const challengeSlice: Slice<
  ChallengeState,
  ChallengeCommand | ChallengeMail,
  ChallengeSummary,
  ChallengeConfig
> = {
  initial: {
    entering: null,
    refusal: null,
    eventRun: null,
    lastMirror: null,
    friendRun: null,
    ghostReplay: null,
    invite: null,
    trophies: 0,
    season: { number: 0, points: 0 },
    used: { day: 0, mirror: 0, friend: 0, ghost: 0 },
    seats: [],
  },

  apply(state, action, context) {
    const { hasConsent } = context.standing;
    switch (action.type) {
      case 'challenge.enter':
        return hasConsent ? enter(state, action, context) : CONSENT_REQUIRED;
      case 'challenge.invite':
        return hasConsent ? invite(state, context) : CONSENT_REQUIRED;
      case 'challenge.refused':
        return ok(refused(state, action, context));
      case 'challenge.seated':
        return ok(seated(state, action, context));
      case 'challenge.scored':
        return ok(scored(state, action, context));
      case 'challenge.placed':
        return ok(placed(state, action, context));
    }
  },

  hear(state, { type }, { playerId, standing: { nickname = null } }) {
    if (type !== 'profile.changed' || state.seats.length === 0) return undefined;
    const rename = { type: 'bracket.rename', playerId, nickname } as const;
    return { state, mail: state.seats.map(({ bracketId }) => toBracket(bracketId, rename)) };
  },

  standing: ({ entering }) => (entering ? { isEnteringChallenge: true } : {}),

  erase: ({ seats }, { playerId }) =>
    ok({ state: challengeSlice.initial, mail: leave(seats, playerId) }),

  view(state, context) {
    const { now, config } = context;
    const { entering, refusal, eventRun, friendRun, ghostReplay, invite: link, trophies } = state;
    const isOver = eventRun !== null && eventRun.closesAt <= now;
    // Its bracket is gone by then, and a screen must not offer it.
    const ifKept = (it: Attempt | null): Attempt | null =>
      it && it.closesAt + KEPT.challenge > now ? it : null;
    return {
      entering,
      refusal,
      eventRun: isOver ? null : eventRun,
      lastMirror: ifKept(isOver ? eventRun : state.lastMirror),
      friendRun: ifKept(friendRun),
      ghostReplay: ifKept(ghostReplay),
      invite: link && link.closesAt > now ? link : null,
      trophies,
      seasonPoints: seasonPointsOf(state, now),
      left: leftOf(state, context),
      closesAt: nextMidnight(now),
      terms: config,
    };
  },
};
