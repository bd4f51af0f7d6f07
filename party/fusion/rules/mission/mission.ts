import type { Goods } from '../goods.ts';
import type { Element } from '../piece.ts';

export const MISSION_KINDS = [
  'win',
  'stars',
  'score',
  'clear',
  'fuse',
  'chest',
  'collect',
  'cascade',
  'ice',
  'rocks',
  'rescue',
  'hatch',
] as const;

export type MissionKind = (typeof MISSION_KINDS)[number];

/** A line of the pool. */
export interface Task {
  kind: MissionKind;
  target: number;
  reward: Goods;
  /** For the pass. It is given on completion, so it always counts on the day that earned it. */
  xp: number;
}

/** A task as it was drawn for one day. A day has one of each kind at most. */
export interface Mission extends Task {
  /** What a `collect` mission is after. */
  element?: Element;
  done: number;
  isClaimed: boolean;
}

export const isComplete = ({ done, target }: Mission): boolean => done >= target;

export const isClaimable = (mission: Mission): boolean => isComplete(mission) && !mission.isClaimed;
