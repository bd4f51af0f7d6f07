import type { Chance } from '../../platform/rules/chance.ts';

/** Lanes form a tree, so that passing on a change of endpoints fits in one write. */
const FOLLOWERS = 16;

export const leaderOf = (lane: number): number => Math.floor(lane / FOLLOWERS);

/** An id begins with its lane, so it is found whatever the number of lanes is by then. */
export const deliveryId = (lane: number, chance: Chance): string =>
  `msg_${lane.toString(16).padStart(2, '0')}${chance.hex(15)}`;

export const laneOfDelivery = (id: string): number => parseInt(id.slice(4, 6), 16);
