/** An operator's words. English falls back on Portuguese. */
export interface Label {
  'pt-BR': string;
  en?: string;
}

export const wordsOf = (label: Label, language: keyof Label): string =>
  label[language] ?? label['pt-BR'];

/** A gift card is a code, delivered at once. The partner delivers a loyalty reward, or refuses it. */
export const ITEM_KINDS = ['gift-card', 'loyalty'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const ITEM_LIMITS = {
  id: /^[a-z0-9][a-z0-9-]{0,63}$/,
  name: 60,
  description: 200,
  code: 200,
  price: 1_000_000,
  stock: 1_000_000,
  centavos: 10_000_000,
} as const;

export interface Item {
  id: string;
  kind: ItemKind;
  name: Label;
  description?: Label;
  /** In `earned` $VIRA. */
  price: number;
  /** What it is worth in a shop, in centavos. */
  value?: number;
  /** For a gift card, the codes that nobody has been given. */
  stock: number;
  /** Players are told that it is worth nothing. */
  sample: boolean;
}

export const OBSTACLES = ['unknown_item', 'price_changed', 'out_of_stock'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** Why an item on offer cannot be had at the price that was shown, if it cannot. */
export function obstacleTo(item: Item | undefined, price: number): Obstacle | undefined {
  if (!item) return 'unknown_item';
  if (item.price !== price) return 'price_changed';
  return item.stock > 0 ? undefined : 'out_of_stock';
}
