import type { Stage } from '../../fusion/rules/stage.ts';
import type { BotName, Victory } from './trial.ts';

export type ByBot<Value> = Readonly<Record<BotName, Value>>;

export interface StageReport {
  readonly id: number;
  /** The type of the stage's first goal. */
  readonly goal: Stage['goals'][number]['type'];
  readonly moves: number;
  /** From 0 to 1. */
  readonly winRate: ByBot<number>;
  /** The shares of the greedy bot's victories with at least two stars, and with three. */
  readonly twoStars: number;
  readonly threeStars: number;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const rounded = (share: number): number => Number(share.toFixed(4));

export function reportOf(
  { id, goals: [goal], moves }: Stage,
  victories: ByBot<readonly Victory[]>,
  seeds: ByBot<number>,
): StageReport {
  if (!goal) throw new RangeError(`Stage ${id} has no goal.`);
  const rate = (bot: BotName): number => rounded(victories[bot].length / seeds[bot]);
  const { greedy } = victories;
  const earning = (least: number): number =>
    rounded(greedy.filter(({ stars }) => stars >= least).length / Math.max(1, greedy.length));
  return {
    id,
    goal: goal.type,
    moves,
    winRate: { random: rate('random'), greedy: rate('greedy'), lookahead: rate('lookahead') },
    twoStars: earning(2),
    threeStars: earning(3),
  };
}
