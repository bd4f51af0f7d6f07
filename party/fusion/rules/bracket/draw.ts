import type { Chance } from '../../../platform/rules/chance.ts';

/** Deals one day's players into brackets. It counts seats, and knows nobody. */
export interface Draw {
  readonly drawn: number;
  /** The brackets that still have a seat. */
  readonly open: readonly { readonly name: string; readonly seats: number }[];
}

export const NEW_DRAW: Draw = { drawn: 0, open: [] };

export const MAX_OPEN = 8;
const NAME_BYTES = 16;

/**
 * A few players all meet in one bracket. For each bracketful that has come, one more is open at
 * once, so in a crowd two people cannot choose to share a seed by entering together.
 */
export function drawSeat(
  { drawn, open }: Draw,
  capacity: number,
  chance: Chance,
): { draw: Draw; name: string; isNew: boolean } {
  const width = Math.min(1 + Math.floor(drawn / capacity), MAX_OPEN);
  const chosen = open[chance.integer(0, width - 1)];
  const { name, seats } = chosen ?? { name: chance.hex(NAME_BYTES), seats: capacity };
  const others = open.filter((bracket) => bracket !== chosen);
  const left = seats > 1 ? [{ name, seats: seats - 1 }] : [];
  return { draw: { drawn: drawn + 1, open: [...others, ...left] }, name, isNew: !chosen };
}
