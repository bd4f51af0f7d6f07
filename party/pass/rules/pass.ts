export const TRACKS = ['free', 'paid'] as const;
export type Track = (typeof TRACKS)[number];

export interface Reward {
  asset: string;
  amount: number;
}

export interface Tier {
  /** The season's total that reaches it. */
  xp: number;
  free?: Reward | undefined;
  paid?: Reward | undefined;
}

/** One game's pass, as its partner sets it. */
export interface Pass {
  /** Of the paid track, in $VIRA. */
  price: number;
  /** The most XP that counts in a day. */
  dailyXp: number;
  /** The $VIRA that stands in for a cosmetic that the player already owns. */
  duplicateValue: number;
  /** Lets the paid track hold boxes or eggs. Only an adult can buy a track that does. */
  sellsRandom: boolean;
  tiers: readonly Tier[];
}

/** By game. */
export type Passes = Record<string, Pass>;

/** What a game's slice emits. */
export interface XpEvent {
  type: 'pass.xp';
  game: string;
  amount: number;
}

export const isBox = (asset: string): boolean => asset.startsWith('box-');

/** Whether paying for these tiers would buy a box or an egg, whose contents are left to chance. */
export const paysInChance = (tiers: readonly Tier[]): boolean =>
  tiers.some(({ paid }) => paid && /^(box|egg)-/.test(paid.asset));
