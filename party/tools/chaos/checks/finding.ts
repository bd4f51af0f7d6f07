import type { Evidence } from '../evidence.ts';

export interface Finding {
  examined: number;
  faults: string[];
}

export type Check = (evidence: Evidence) => Finding;

/** Examines each item, which gives what is wrong with it, if anything. */
export function examine<Item>(
  items: readonly Item[],
  faultsOf: (item: Item) => string | string[] | false,
): Finding {
  return { examined: items.length, faults: items.flatMap((item) => faultsOf(item) || []) };
}
