import type { Mix } from '../solver/matrix.ts';
import type { ReviewedKick } from './review.ts';

export const CAUSES = ['you', 'rival', 'luck', 'vip'] as const;
export type Cause = (typeof CAUSES)[number];

/** What each cause added to the chance to win, in whole points of percentage. */
export type Points = Readonly<Record<Cause, number>>;

/** Whole percentages, with 0 and 100 kept for what is certain. */
export const percent = (chance: number): number =>
  chance < 1e-9 || chance > 1 - 1e-9
    ? Math.round(Math.abs(chance)) * 100
    : Math.min(99, Math.max(1, Math.round(chance * 100)));

/** Luck takes up the rounding, so the figures that a player reads add up as the exact ones do. */
export function pointsOf({ before, after, grade }: ReviewedKick): Points {
  const swing = percent(after) - percent(before);
  if (!grade) return { you: 0, rival: 0, luck: 0, vip: swing };
  const cost = Math.round(grade.cost * 100);
  const gift = Math.round(grade.gift * 100);
  return { you: 0 - cost, rival: gift, luck: swing + cost - gift, vip: 0 };
}

export function totalPoints(kicks: readonly ReviewedKick[]): Points {
  const points = kicks.map(pointsOf);
  const total = (cause: Cause): number => points.reduce((sum, each) => sum + each[cause], 0);
  return { you: total('you'), rival: total('rival'), luck: total('luck'), vip: total('vip') };
}

/** The kick with most to learn from, if any choice cost a point. */
export function costliest(kicks: readonly ReviewedKick[]): ReviewedKick | undefined {
  const mistakes = kicks.filter((kick) => pointsOf(kick).you < 0);
  return mistakes.sort((a, b) => pointsOf(a).you - pointsOf(b).you)[0];
}

/** A mix in whole percentages that add up to 100: the largest share takes up the rounding. */
export function sharesOf(mix: Mix): number[] {
  const shares = mix.map(percent);
  const excess = shares.reduce((sum, share) => sum + share, -100);
  const largest = shares.indexOf(Math.max(...shares));
  return shares.map((share, i) => (i === largest ? share - excess : share));
}
