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

export interface Item {
  id: string;
  kind: ItemKind;
  name: Label;
  description?: Label;
  /** In `earned` $VIRA. */
  price: number;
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
