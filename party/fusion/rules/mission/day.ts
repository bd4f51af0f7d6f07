import { dayNumber } from '../../../platform/rules/time.ts';
import type { SliceContext } from '../../../player/rules/slice.ts';
import type { MissionConfig } from '../../schemas/mission.ts';
import { sumOf, type Goods } from '../goods.ts';
import { doneAfter, type Deed, type Deeds } from './deeds.ts';
import { draw } from './draw.ts';
import { isClaimable, isComplete, type Mission } from './mission.ts';

/** The rewards of `count` missions, added up. */
export interface Haul {
  count: number;
  goods: Goods;
}

export const NO_HAUL: Haul = { count: 0, goods: {} };

export interface MissionState {
  /** In days since 1970, UTC. It is `null` until the player first enters the game. */
  day: number | null;
  missions: readonly Mission[];
  /** The victories that have given XP on this day. */
  seasonPass: { wins: number };
  /** What past days left completed and unclaimed. It does not expire. */
  kept: Haul;
  proven: readonly Deed[];
}

export type Today = MissionState & { day: number };

export const haulOf = (missions: readonly Mission[], kept = NO_HAUL): Haul => ({
  count: kept.count + missions.length,
  goods: sumOf([kept.goods, ...missions.map(({ reward }) => reward)]),
});

const isOn = (state: MissionState, day: number): state is Today =>
  state.day !== null && state.day >= day;

/** Turns the day by the clock alone, so nothing has to run at midnight. */
export function todayOf(state: MissionState, context: SliceContext<MissionConfig>): Today {
  const { now, playerId, config, wallet } = context;
  const day = dayNumber(now);
  if (isOn(state, day)) return state;
  const { proven } = state;
  return {
    day,
    missions: draw(`${playerId}:${day}`, config, { proven, wallet }),
    seasonPass: { wins: 0 },
    kept: haulOf(state.missions.filter(isClaimable), state.kept),
    proven,
  };
}

/** The day after `deeds`, and the XP that they have earned. */
export function advance(
  today: Today,
  deeds: Deeds,
  { winXp, xpWins }: MissionConfig,
): { state: Today; xp: number } {
  const wins = Math.max(0, Math.min(deeds.win ?? 0, xpWins - today.seasonPass.wins));
  let xp = wins * winXp;
  const missions = today.missions.map((before) => {
    const after = { ...before, done: doneAfter(before, deeds) };
    if (isComplete(after) && !isComplete(before)) xp += after.xp;
    return after;
  });
  const shown = (Object.keys(deeds) as Deed[]).filter((deed) => deeds[deed]);
  const proven = [...new Set([...today.proven, ...shown])];
  const seasonPass = { wins: today.seasonPass.wins + wins };
  return { state: { ...today, missions, proven, seasonPass }, xp };
}
