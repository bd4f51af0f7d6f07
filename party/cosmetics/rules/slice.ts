import { ok, refuse } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import { balanceOf } from '../../player/rules/wallet.ts';
import { slotOf, type Slot } from './wardrobe.ts';

/** The item that is worn, by slot. A slot that is left out has its default. */
export type Look = Record<string, string>;

export interface CosmeticSummary {
  look: Look;
}

export interface WearCommand {
  type: 'cosmetic.wear';
  slot: Slot;
  /** `null` goes back to the default. */
  item: string | null;
}

export const cosmeticSlice: Slice<Look, WearCommand, CosmeticSummary, unknown> = {
  initial: {},

  apply(look, { slot, item }, { wallet }) {
    if (item === null) {
      return ok({ state: Object.fromEntries(Object.entries(look).filter(([it]) => it !== slot)) });
    }
    if (slotOf(item) !== slot) return refuse('unknown_item', `There is no ${slot} "${item}".`);
    if (balanceOf(wallet, item) === 0) return refuse('not_owned', `You do not own "${item}".`);
    return ok({ state: { ...look, [slot]: item } });
  },

  view: (look) => ({ look }),

  standing: (look) => ({ look }),
};
