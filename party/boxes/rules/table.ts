import type { Chance } from '../../platform/rules/chance.ts';

export interface Reward {
  /** `vira`, or a VIP card. */
  asset: string;
  amount: number;
}

/** A reward's chance is its share of all the weights. */
export type Table = readonly (Reward & { weight: number })[];

/** From 0 to 1. */
export type Odds = (Reward & { chance: number })[];

const totalOf = (table: Table): number => table.reduce((sum, { weight }) => sum + weight, 0);

export function oddsOf(table: Table): Odds {
  const total = totalOf(table);
  return table.map(({ weight, ...reward }) => ({ ...reward, chance: weight / total }));
}

/** Each reward holds as many tickets as its weight, and one ticket is drawn. */
export function draw(table: Table, chance: Chance): Reward {
  let ticket = chance.integer(1, totalOf(table));
  for (const { weight, ...reward } of table) {
    ticket -= weight;
    if (ticket <= 0) return reward;
  }
  throw new RangeError('A table needs at least one reward.');
}
