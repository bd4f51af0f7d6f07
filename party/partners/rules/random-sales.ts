import { hasEggs } from '../../fusion/rules/store/product.ts';
import type { OfferConfig } from '../../fusion/schemas/offer.ts';
import type { StoreConfig } from '../../fusion/schemas/store.ts';
import { paysInChance, type Passes } from '../../pass/rules/pass.ts';
import type { Path } from './difference.ts';

interface Sales {
  pass: Passes;
  fusion: { offer: OfferConfig; store: StoreConfig };
}

const where = <Row>(path: Path, rows: readonly Row[], isRandom: (row: Row) => boolean): Path[] =>
  rows.flatMap((row, index) => (isRandom(row) ? [[...path, index]] : []));

/** Every place in which a configuration asks a price for a box or an egg. */
export function randomSales({ pass, fusion: { offer, store } }: Sales): Path[] {
  return [
    ...where(['fusion', 'store', 'products'], store.products, (it) => hasEggs(it.goods)),
    ...where(['fusion', 'offer', 'flash', 'deals'], offer.flash.deals, (it) => hasEggs(it.goods)),
    ...(offer.starter && hasEggs(offer.starter.goods) ? [['fusion', 'offer', 'starter']] : []),
    ...Object.entries(pass).flatMap(([game, { tiers }]) =>
      where(['pass', game, 'tiers'], tiers, (tier) => paysInChance([tier])),
    ),
  ];
}
