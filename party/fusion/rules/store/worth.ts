import type { Goods } from '../goods.ts';
import type { Product } from './product.ts';

/** The least $VIRA that one of an asset costs in the store, if it is sold by itself. */
function bestRate(asset: string, products: readonly Product[]): number | undefined {
  const rates = products.flatMap(({ currency, price, goods }) => {
    const amount = Object.keys(goods).length === 1 ? goods[asset] : undefined;
    if (!amount) return [];
    const vira = currency === 'vira' ? 1 : bestRate('gems', products);
    return vira === undefined ? [] : [(price * vira) / amount];
  });
  return rates.length > 0 ? Math.min(...rates) : undefined;
}

/**
 * What goods would cost in the store, in $VIRA. It takes the best rate for each, and counts what
 * is not sold as nothing, so a discount is never overstated.
 */
export const worthOf = (goods: Goods, products: readonly Product[]): number =>
  Math.floor(
    Object.entries(goods).reduce(
      (sum, [asset, amount]) => sum + amount * (bestRate(asset, products) ?? 0),
      0,
    ),
  );

/** In whole percent, rounded down. */
export const discountOf = (price: number, worth: number): number =>
  worth > price ? Math.floor((100 * (worth - price)) / worth) : 0;
