import { isSame } from '../../../partners/rules/difference.ts';
import { ok, refuse } from '../../../platform/rules/result.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { StoreCommand, StoreConfig } from '../../schemas/store.ts';
import { credit, spend } from '../goods.ts';
import type { OfferBought } from '../offer/slice.ts';
import { isForSale, type Product, type Purchase } from './product.ts';

export type StoreSummary = readonly Product[];

/** Fixed goods at fixed prices. Its journal is the one history of purchases, offers included. */
export const storeSlice: Slice<null, StoreCommand, StoreSummary, StoreConfig> = {
  initial: null,

  apply(state, { sku, currency, price, goods: shown }, { config, standing }) {
    if (!standing.hasConsent) return CONSENT_REQUIRED;
    const product = config.products.find((it) => it.sku === sku);
    if (!product || !isForSale(product, standing)) {
      return refuse('unknown_item', `The store does not sell "${sku}".`);
    }
    if (price !== product.price || currency !== product.currency) {
      return refuse('price_changed', `It costs ${product.price} ${product.currency}.`);
    }
    const { goods } = product;
    if (!isSame(shown ?? goods, goods))
      return refuse('price_changed', 'Its contents have changed.');
    return ok({
      state,
      moves: [
        ...spend({ [currency]: price }, 'store.buy', sku),
        ...credit(goods, 'store.buy', sku),
      ],
      journal: [{ ...product, from: 'store' } satisfies Purchase],
      result: { goods },
    });
  },

  hear: (state, event) =>
    event.type === 'offer.bought'
      ? { state, journal: [(event as OfferBought).purchase] }
      : undefined,

  view: (_, { config, standing }) =>
    config.products.filter((product) => isForSale(product, standing)),
};
