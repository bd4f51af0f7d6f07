import { mayBuyChance, type Standing } from '../../../player/rules/standing.ts';
import { isRandom, type Goods } from '../goods.ts';

export interface Product {
  readonly sku: string;
  readonly currency: 'vira' | 'gems';
  readonly price: number;
  readonly goods: Goods;
}

/** One line of the purchase history: a product or an offer, on the terms that were paid. */
export interface Purchase extends Product {
  readonly from: 'store' | 'starter' | 'flash';
}

export interface PurchasePage {
  /** Newest first. */
  purchases: (Purchase & { at: number })[];
  next?: string;
}

export const hasEggs = (goods: Goods): boolean => Object.keys(goods).some(isRandom);

export const isForSale = ({ goods }: { goods: Goods }, standing: Standing): boolean =>
  !hasEggs(goods) || mayBuyChance(standing);
