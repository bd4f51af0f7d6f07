import { VIP_CARDS } from '../../arena/rules/cards.ts';
import type { Label } from '../../catalogue/rules/item.ts';
import { ok, refuse } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import { draw, oddsOf, type Odds, type Table } from './table.ts';

/** By kind, which is also the id of the item that a player holds. */
export type BoxesConfig = Record<string, { name: Label; rewards: Table }>;

export interface BoxSummary {
  kinds: { id: string; name: Label; odds: Odds }[];
}

export interface OpenCommand {
  type: 'box.open';
  kind: string;
}

export const REWARD_ASSETS = ['vira', ...VIP_CARDS] as const;

export const DEFAULT_BOXES: BoxesConfig = {
  'box-prize': {
    name: { 'pt-BR': 'Caixa da Vitória', en: 'Victory Box' },
    rewards: [
      { asset: 'vira', amount: 20, weight: 40 },
      { asset: 'vira', amount: 50, weight: 28 },
      { asset: 'vira', amount: 150, weight: 7 },
      { asset: 'night-vision', amount: 1, weight: 16 },
      { asset: 'super-wall', amount: 1, weight: 7 },
      { asset: 'golden-goal', amount: 1, weight: 2 },
    ],
  },
};

/** Boxes are items in the wallet, so this keeps nothing of its own. */
export const boxSlice: Slice<null, OpenCommand, BoxSummary, BoxesConfig> = {
  initial: null,

  apply(state, { type, kind }, { config, chance }) {
    const box = Object.hasOwn(config, kind) ? config[kind] : undefined;
    if (!box) return refuse('unknown_item', `There is no box of the kind "${kind}".`);
    const reward = draw(box.rewards, chance);
    const why = { reason: type, ref: kind };
    return ok({
      state,
      result: reward,
      moves: [
        { kind: 'spend', asset: kind, amount: 1, ...why },
        // Never `earned`: luck must not lead to the catalogue.
        { kind: 'credit', origin: 'granted', ...reward, ...why },
      ],
    });
  },

  view: (_, { config }) => ({
    kinds: Object.entries(config).map(([id, { name, rewards }]) => ({
      id,
      name,
      odds: oddsOf(rewards),
    })),
  }),
};
