import { digest } from '../../../platform/rules/digest.ts';
import { balanceOf, type Wallet } from '../../../player/rules/wallet.ts';
import type { MissionConfig } from '../../schemas/mission.ts';
import { ELEMENTS } from '../piece.ts';
import type { Deed } from './deeds.ts';
import type { Mission, MissionKind, Task } from './mission.ts';

/** Any stage serves for these, and the chests are everyone's. */
const ALWAYS_POSSIBLE: readonly MissionKind[] = ['win', 'stars', 'score', 'clear', 'fuse', 'chest'];

export const isAlwaysPossible = ({ kind }: Task): boolean => ALWAYS_POSSIBLE.includes(kind);

interface Means {
  /** What the player has done before. A stage never shuts again, so they can do it today. */
  proven: readonly Deed[];
  wallet: Wallet;
}

function isPossible(task: Task, { proven, wallet }: Means): boolean {
  if (task.kind === 'hatch') return balanceOf(wallet, 'egg-common') >= task.target;
  if (task.kind === 'collect') return ELEMENTS.some((element) => proven.includes(element));
  return isAlwaysPossible(task) || proven.includes(task.kind);
}

/** The same `seed` draws the same missions, so a day can be shown before anything is stored. */
export function draw(seed: string, { pool, perDay }: MissionConfig, means: Means): Mission[] {
  const luck = digest(seed);
  const roll = (turn: number, sides: number): number =>
    parseInt(luck.slice(turn * 4, turn * 4 + 4), 16) % sides;
  const elements = ELEMENTS.filter((element) => means.proven.includes(element));
  const missions: Mission[] = [];
  let left = pool.filter((task) => isPossible(task, means));
  for (let turn = 0; turn < perDay; turn++) {
    const task = left[roll(turn, left.length)];
    if (!task) break;
    const element = task.kind === 'collect' && elements[roll(perDay, elements.length)];
    missions.push({ ...task, ...(element && { element }), done: 0, isClaimed: false });
    left = left.filter(({ kind }) => kind !== task.kind);
  }
  return missions;
}
