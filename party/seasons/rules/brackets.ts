export const TIERS = ['gold', 'silver', 'bronze'] as const;
export type Tier = (typeof TIERS)[number];

/** Amounts by asset: `vira`, or an item such as `super-wall`. */
export type Prize = Record<string, number>;

/** The places from `from` to `to`, both included. The last bracket has no end. */
export interface Bracket {
  tier: Tier;
  from: number;
  to: number | null;
  prize: Prize;
}

export const bracketOf = (brackets: readonly Bracket[], rank: number): Bracket | undefined =>
  brackets.find(({ from, to }) => from <= rank && rank <= (to ?? Infinity));

/** Why these brackets do not give every place exactly one, if they do not. */
export function faultIn(brackets: readonly Bracket[]): string | undefined {
  let free = 1;
  for (const { from, to } of brackets) {
    if (from < free) return `Brackets overlap at place ${from}`;
    if (from > free) return `No bracket holds place ${free}`;
    if (to !== null && to < from) return `The bracket from place ${from} ends before it begins`;
    free = (to ?? Infinity) + 1;
  }
  return free === Infinity ? undefined : `No bracket holds place ${free}`;
}

export const DEFAULT_BRACKETS: Bracket[] = [
  { tier: 'gold', from: 1, to: 1, prize: { vira: 5000, 'box-prize': 5 } },
  { tier: 'gold', from: 2, to: 5, prize: { vira: 2500, 'box-prize': 3 } },
  { tier: 'gold', from: 6, to: 10, prize: { vira: 1500, 'box-prize': 2 } },
  { tier: 'gold', from: 11, to: 20, prize: { vira: 1000, 'box-prize': 1 } },
  { tier: 'silver', from: 21, to: 100, prize: { vira: 400 } },
  { tier: 'bronze', from: 101, to: null, prize: { vira: 100 } },
];

/** Items that nothing but a season's top places pays. They are for show, and are never spent. */
export const HONOURS = ['season-crown', 'season-medal'] as const;

const medallist = (gold: number, gems: number, eggs: number): Prize => ({
  gold,
  gems,
  'egg-epic': eggs,
  'season-medal': 1,
});

/** The same places as the arena's, paid in Dragon Fusion's own goods. */
export const FUSION_BRACKETS: Bracket[] = [
  {
    tier: 'gold',
    from: 1,
    to: 1,
    prize: { gold: 10_000, gems: 500, 'legend-light': 1, 'season-crown': 1 },
  },
  { tier: 'gold', from: 2, to: 5, prize: medallist(6000, 300, 3) },
  { tier: 'gold', from: 6, to: 10, prize: medallist(4000, 200, 2) },
  { tier: 'gold', from: 11, to: 20, prize: medallist(2500, 120, 1) },
  { tier: 'silver', from: 21, to: 100, prize: { gold: 1200, gems: 50, 'egg-rare': 1 } },
  { tier: 'bronze', from: 101, to: null, prize: { gold: 400, gems: 15, 'egg-common': 1 } },
];
