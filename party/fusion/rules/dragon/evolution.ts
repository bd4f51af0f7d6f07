import type { DragonConfig, Method } from '../../schemas/dragon.ts';
import { fragmentOf, sumOf, type Goods } from '../goods.ts';
import { CREATURES, previousOf, type Creature } from './creatures.ts';

/** All that decides whether a player can evolve. The server and the screens each make one. */
export interface Means {
  readonly terms: DragonConfig;
  readonly stagesWon: number;
  readonly held: (asset: string) => number;
}

/** One way to make a creature. */
export interface Recipe {
  readonly into: Creature;
  readonly method: Method;
  /** Creatures and fragments. */
  readonly materials: Goods;
  /** Gold and energy. */
  readonly fee: Goods;
}

export type Obstacle =
  /** `stage` is the one to win. */
  | { readonly code: 'level_cap' | 'boss_required'; readonly stage: number }
  | { readonly code: 'missing_materials' | 'insufficient_balance'; readonly missing: Goods };

/** A level fuses from a pair, or from one and fragments. A level 1 and a legend take no pair. */
export function recipesOf(into: Creature, { levels, legend }: DragonConfig): Recipe[] {
  const { fragments, gold, energy } = into.legend ? legend : levels[into.level];
  const fee = sumOf([{ gold, energy }]);
  const from = previousOf(into);
  const materials = { ...(from && { [from.id]: 1 }), [fragmentOf(into.element)]: fragments };
  const infusion: Recipe = { into, method: 'fragments', materials, fee };
  if (!from || into.legend) return [infusion];
  return [{ into, method: 'pair', materials: { [from.id]: 2 }, fee }, infusion];
}

export const costOf = ({ materials, fee }: Recipe): Goods => sumOf([materials, fee]);

/** The highest level that can be evolved into. Eggs and gifts pay it no heed. */
export const levelCapOf = ({ terms, stagesWon }: Omit<Means, 'held'>): number =>
  Object.values(terms.levels).filter(({ stage }) => stage <= stagesWon).length;

const shortOf = (goods: Goods, { held }: Means): Goods =>
  sumOf(Object.entries(goods).map(([asset, amount]) => ({ [asset]: amount - held(asset) })));

/** The first thing in the way, from the slowest to mend to the quickest. */
export function obstacleTo({ into, materials, fee }: Recipe, means: Means): Obstacle | undefined {
  const { origin, level } = into;
  // Stages are won in order, so their count says which bosses are beaten.
  if (origin.type === 'boss' && means.stagesWon < origin.stage) {
    return { code: 'boss_required', stage: origin.stage };
  }
  if (level > levelCapOf(means)) {
    return { code: 'level_cap', stage: means.terms.levels[level].stage };
  }
  const missing = shortOf(materials, means);
  if (Object.keys(missing).length > 0) return { code: 'missing_materials', missing };
  const owed = shortOf(fee, means);
  return Object.keys(owed).length > 0 ? { code: 'insufficient_balance', missing: owed } : undefined;
}

/** A recipe for this creature that can be carried out now. */
export const readyRecipe = (into: Creature, means: Means): Recipe | undefined =>
  recipesOf(into, means.terms).find((recipe) => !obstacleTo(recipe, means));

/** A ready recipe for each creature that can be made now. */
export const readyRecipes = (means: Means): Recipe[] =>
  CREATURES.flatMap((into) => readyRecipe(into, means) ?? []);
