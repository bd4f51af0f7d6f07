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

/** What an earlier deed is worth after all, in place of the XP that it gave. */
export interface XpRevised extends Omit<XpEvent, 'type'> {
  type: 'pass.xp-revised';
  earnedAt: number;
}

export const isBox = (asset: string): boolean => asset.startsWith('box-');

/** Whether paying for these tiers would buy a box or an egg, whose contents are left to chance. */
export const paysInChance = (tiers: readonly Tier[]): boolean =>
  tiers.some(({ paid }) => paid && /^(box|egg)-/.test(paid.asset));
