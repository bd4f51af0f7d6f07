export const SLOTS = ['card-back', 'kit', 'ball'] as const;
export type Slot = (typeof SLOTS)[number];

/** Each is an item in the ledger that nothing spends, so it is kept for good. */
export const WARDROBE = {
  'card-back': ['back-waves', 'back-flag', 'back-bolt'],
  kit: ['kit-macaw', 'kit-ember', 'kit-panther'],
  ball: ['ball-beach', 'ball-neon', 'ball-comet'],
} as const satisfies Record<Slot, readonly string[]>;

export type Cosmetic = (typeof WARDROBE)[Slot][number];

export const COSMETICS: readonly Cosmetic[] = SLOTS.flatMap((slot) => WARDROBE[slot]);

/** Nothing, for an asset that is not a cosmetic. */
export const slotOf = (asset: string): Slot | undefined =>
  SLOTS.find((slot) => WARDROBE[slot].some((item) => item === asset));
