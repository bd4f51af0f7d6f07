import type { Goods } from '../goods.ts';

/** What keeps an offer open while its buyer pays a Pix. */
export interface Hold {
  /** Unknown until the order has a code. */
  readonly orderId: string | null;
  readonly until: number;
}

/** An offer that was made to one player. Its terms stand until it closes. */
export interface Offer {
  readonly sku: string;
  readonly kind: 'starter' | 'flash';
  /** In $VIRA. */
  readonly price: number;
  readonly goods: Goods;
  readonly endsAt: number;
  readonly hold?: Hold;
  readonly isBought?: true;
}

export const closesAt = ({ endsAt, hold }: Offer): number => Math.max(endsAt, hold?.until ?? 0);

export const isOn = (offer: Offer, now: number): boolean =>
  !offer.isBought && now < closesAt(offer);

/** Those that can be bought now, the first to close first. */
export const onSale = (offers: readonly Offer[], now: number): Offer[] =>
  offers.filter((offer) => isOn(offer, now)).sort((a, b) => closesAt(a) - closesAt(b));
