import type { Booster } from './intent.ts';
import type { Dragon, Element } from './piece.ts';
import { rocksBroken, type Step } from './step.ts';

/** What a player has done in one run. */
export interface Tally {
  readonly cleared: Readonly<Record<Element, number>>;
  readonly fusions: Readonly<Record<Dragon['kind'], number>>;
  /** In layers. */
  readonly ice: number;
  /** Broken, not just hit. */
  readonly rocks: number;
  readonly eggs: number;
  /** The one count that an undo leaves alone: a booster stays spent. */
  readonly boosters: Readonly<Record<Booster, number>>;
  readonly moves: number;
  /** The most waves that one move made. */
  readonly longestCascade: number;
}

export const EMPTY_TALLY: Tally = {
  cleared: { fire: 0, water: 0, earth: 0, air: 0, light: 0, shadow: 0 },
  fusions: { hatchling: 0, drake: 0, elder: 0 },
  ice: 0,
  rocks: 0,
  eggs: 0,
  boosters: { revive: 0, shuffle: 0, remix: 0, undo: 0, hint: 0, turbo: 0 },
  moves: 0,
  longestCascade: 0,
};

export function tallyMove(tally: Tally, steps: readonly Step[]): Tally {
  // Spelled out, since a spread copy would slow every count that follows.
  const { fire, water, earth, air, light, shadow } = tally.cleared;
  const { hatchling, drake, elder } = tally.fusions;
  const cleared = { fire, water, earth, air, light, shadow };
  const fusions = { hatchling, drake, elder };
  let { ice, rocks, eggs, longestCascade } = tally;
  for (const step of steps) {
    if (step.type === 'rescue') eggs += step.cells.length;
    if (step.type !== 'clear') continue;
    for (const { piece } of step.cleared) if (piece.element) cleared[piece.element]++;
    for (const { fusion } of step.matches) if (fusion) fusions[fusion.piece.kind]++;
    ice += step.cracked.length;
    rocks += rocksBroken(step);
    longestCascade = Math.max(longestCascade, step.wave);
  }
  const { boosters, moves } = tally;
  return { cleared, fusions, ice, rocks, eggs, boosters, moves: moves + 1, longestCascade };
}

export const tallyBooster = (tally: Tally, booster: Booster): Tally => ({
  ...tally,
  boosters: { ...tally.boosters, [booster]: tally.boosters[booster] + 1 },
});
