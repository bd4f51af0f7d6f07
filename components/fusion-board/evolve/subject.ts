import {
  creatureOf,
  CREATURES,
  nextOf,
  previousOf,
  type Creature,
} from '../../../party/fusion/rules/dragon/creatures.ts';
import {
  readyRecipes,
  type Means,
  type Recipe,
} from '../../../party/fusion/rules/dragon/evolution.ts';
import { fragmentOf } from '../../../party/fusion/rules/goods.ts';

/** What can stand on the altar: a creature, or the fragments that make a level 1. */
export interface Subject {
  readonly asset: string;
  /** Whose element and rarity it goes by: itself, or what its fragments make. */
  readonly face: Creature;
  readonly from?: Creature;
  /** A legend has none. */
  readonly into?: Creature;
}

/** The asset that evolves into this creature. */
export const sourceOf = (into: Creature): string =>
  previousOf(into)?.id ?? fragmentOf(into.element);

export function subjectOf(asset: string): Subject | undefined {
  const from = creatureOf(asset);
  if (from) return { asset, face: from, from, into: nextOf(from) };
  const into = CREATURES.find((creature) => sourceOf(creature) === asset);
  return into && { asset, face: into, into };
}

/** What the player holds: creatures from the strongest down, then fragments. */
export const subjectsOf = ({ held }: Means): Subject[] =>
  [...new Set([...CREATURES.map(({ id }) => id), ...CREATURES.map(sourceOf)])]
    .filter((asset) => held(asset) > 0)
    .flatMap((asset) => subjectOf(asset) ?? [])
    .sort((a, b) => (b.from?.power ?? 0) - (a.from?.power ?? 0));

/** What to show unasked: something that can evolve now, and the active dragon if possible. */
export function suggest(means: Means, active: string | undefined): string | undefined {
  const ready = readyRecipes(means).map(({ into }) => sourceOf(into));
  const held = subjectsOf(means).map(({ asset }) => asset);
  const best = ready.length > 0 ? held.filter((asset) => ready.includes(asset)) : held;
  return best.find((asset) => asset === active) ?? best[0];
}

/** From 0 to 1, by the scarcest material. */
export const readinessOf = ({ materials }: Recipe, { held }: Means): number =>
  Math.min(1, ...Object.entries(materials).map(([asset, amount]) => held(asset) / amount));
