import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { DAY_MS } from '../../../platform/rules/time.ts';
import type { Outcome, Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { MissionCommand, MissionConfig } from '../../schemas/mission.ts';
import { credit } from '../goods.ts';
import { advance, haulOf, NO_HAUL, todayOf, type MissionState, type Today } from './day.ts';
import { deedsOf } from './deeds.ts';
import { isClaimable, isComplete, type Mission, type MissionKind } from './mission.ts';

export interface MissionSummary extends Pick<Today, 'day' | 'missions' | 'kept'> {
  resetsAt: number;
  /** With those that are kept, so midnight does not change it. */
  claimable: number;
  /** What the next victory gives the pass. */
  winXp: number;
}

type Claim = Result<Outcome<MissionState>>;

function pay(today: Today, paid: readonly Mission[], withKept: boolean): Claim {
  const haul = haulOf(paid, withKept ? today.kept : NO_HAUL);
  const missions = today.missions.map((it) =>
    paid.includes(it) ? { ...it, isClaimed: true } : it,
  );
  return ok({
    state: { ...today, missions, kept: withKept ? NO_HAUL : today.kept },
    moves: credit(haul.goods, 'mission.claim', String(today.day)),
    result: haul,
  });
}

function claim(today: Today, day: number, kind: MissionKind): Claim {
  if (day < today.day) {
    return today.kept.count > 0
      ? pay(today, [], true)
      : refuse('mission_expired', 'That day is over, and it left nothing to claim.');
  }
  const mission = today.missions.find((it) => it.kind === kind && day === today.day);
  if (!mission) return refuse('unknown_mission', `Day ${day} has no "${kind}" mission.`);
  if (mission.isClaimed) return refuse('already_claimed', 'That mission has been claimed.');
  return isComplete(mission)
    ? pay(today, [mission], false)
    : refuse('mission_incomplete', `That mission is at ${mission.done} of ${mission.target}.`);
}

function claimAll(today: Today): Claim {
  const ready = today.missions.filter(isClaimable);
  return ready.length + today.kept.count > 0
    ? pay(today, ready, true)
    : refuse('nothing_to_claim', 'No mission is complete and unclaimed.');
}

const ARRIVALS = ['home.entered', 'run.started'];

/** The day's missions. Only other slices' events move them: no command reports progress. */
export const missionSlice: Slice<MissionState, MissionCommand, MissionSummary, MissionConfig> = {
  initial: { day: null, missions: [], seasonPass: { wins: 0 }, kept: NO_HAUL, proven: [] },

  /** An action may change what can be drawn, so the missions on show are stored ahead of it. */
  before(state, _, context) {
    const today = state.day === null ? state : todayOf(state, context);
    return today === state ? undefined : { state: today };
  },

  apply(state, command, context) {
    if (!context.standing.hasConsent) return CONSENT_REQUIRED;
    const today = todayOf(state, context);
    switch (command.type) {
      case 'mission.refresh':
        return ok({ state: today });
      case 'mission.claim':
        return claim(today, command.day, command.kind);
      case 'mission.claim-all':
        return claimAll(today);
    }
  },

  hear(before, event, context) {
    const isFirstArrival = before.day === null && ARRIVALS.includes(event.type);
    const deeds = isFirstArrival ? {} : deedsOf(event);
    if (!deeds) return undefined;
    const { state, xp } = advance(todayOf(before, context), deeds, context.config);
    const earned = { type: 'pass.xp', game: 'fusion', amount: xp };
    return { state, events: xp > 0 ? [earned] : [] };
  },

  view(state, context) {
    const { day, missions, kept, seasonPass } = todayOf(state, context);
    const { winXp, xpWins } = context.config;
    return {
      day,
      missions,
      kept,
      resetsAt: (day + 1) * DAY_MS,
      claimable: kept.count + missions.filter(isClaimable).length,
      winXp: seasonPass.wins < xpWins ? winXp : 0,
    };
  },
};
