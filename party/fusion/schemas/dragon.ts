import { z } from 'zod';
import { CREATURES, RARITIES } from '../rules/dragon/creatures.ts';
import { goodsSchema } from './goods.ts';

const creature = z.enum(
  CREATURES.map(({ id }) => id),
  'Not the id of a creature',
);

const method = z.enum(['pair', 'fragments']);

export type Method = z.infer<typeof method>;

const priceOf = (fragments: number, gold: number, energy: number) => ({
  /** Of the creature's element. A pair needs none. */
  fragments: z.int().min(1).max(10_000).default(fragments),
  gold: z.int().min(0).max(1_000_000).default(gold),
  energy: z.int().min(0).max(1000).default(energy),
});

/** `stage` is the one whose victory raises the level cap to this level. */
const level = (stage: number, ...price: Parameters<typeof priceOf>) =>
  z
    .strictObject({ stage: z.int().min(0).max(1000).default(stage), ...priceOf(...price) })
    .prefault({});

/** What it takes to make each level, and a legend. */
export const dragonConfigSchema = z.strictObject({
  levels: z
    .strictObject({
      1: level(0, 10, 50, 1),
      2: level(0, 6, 1400, 2),
      3: level(8, 15, 1850, 3),
      4: level(18, 30, 1900, 5),
      5: level(30, 50, 1950, 8),
    })
    .refine(
      (levels) => Object.values(levels).every((l, i, all) => l.stage >= (all[i - 1]?.stage ?? 0)),
      'A level cannot open before the one below it',
    )
    .prefault({}),
  legend: z.strictObject(priceOf(80, 2000, 10)).prefault({}),
});

export type DragonConfig = z.infer<typeof dragonConfigSchema>;

const viewPrefs = z.strictObject({
  view: z.enum(['lines', 'cards']),
  rarity: z.enum(['all', ...RARITIES]),
  sort: z.enum(['number', 'rarity', 'power', 'newest']),
});

export type CollectionViewPrefs = z.infer<typeof viewPrefs>;

export const dragonCommands = z.discriminatedUnion('type', [
  /** `price` is all that was shown: materials, gold and energy. */
  z.object({ type: z.literal('dragon.evolve'), into: creature, method, price: goodsSchema }),
  z.object({ type: z.literal('dragon.activate'), creature }),
  z.object({
    type: z.literal('dragon.see'),
    creatures: z.array(creature).min(1).max(CREATURES.length),
  }),
  z.object({ type: z.literal('dragon.prefer'), prefs: viewPrefs.partial() }),
]);

export type DragonCommand = z.infer<typeof dragonCommands>;

export interface DragonResults {
  'dragon.evolve': { creature: string; isNew: boolean; isActive: boolean };
}
