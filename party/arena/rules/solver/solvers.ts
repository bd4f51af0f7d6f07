import { DEFAULT_CONFIG } from '../config.ts';
import type { Format } from './position.ts';
import { isSolvable, Solver } from './solver.ts';
import { TABLE } from './table.generated.ts';
import { unpack } from './table.ts';

/** How many partners' own formats stay solved in memory. */
const MOST_KEPT = 4;

const nameOf = ({ deck, kicksEach, suddenDeathPairs }: Format): string =>
  `${deck.left} ${deck.center} ${deck.right} ${kicksEach} ${suddenDeathPairs}`;

const STANDARD = nameOf(DEFAULT_CONFIG);
const standard = new Solver(DEFAULT_CONFIG, unpack(TABLE));
const others = new Map<string, Solver>();

/** The default rules are read from the table, and others solved on first use. Null past the bound. */
export function solverFor(format: Format): Solver | null {
  const name = nameOf(format);
  if (name === STANDARD) return standard;
  if (!isSolvable(format)) return null;
  const solver = others.get(name) ?? new Solver(format);
  // A map keeps the order of insertion, so its first entry is the one longest unused.
  others.delete(name);
  others.set(name, solver);
  const [stalest] = others.keys();
  if (stalest && others.size > MOST_KEPT) others.delete(stalest);
  return solver;
}
