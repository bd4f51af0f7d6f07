/** The coach's figures, in words. */
import { costliest, pointsOf } from '../../../party/arena/rules/coach/points.ts';
import type { ReviewedKick } from '../../../party/arena/rules/coach/review.ts';
import type { CoachStrings } from './strings.ts';

export const signed = (points: number): string =>
  points < 0 ? `−${-points}` : `${points > 0 ? '+' : ''}${points}`;

export function headline(text: CoachStrings, kicks: readonly ReviewedKick[]): string {
  const worst = costliest(kicks);
  if (worst) return text.lesson(worst.reveal.turn);
  return kicks.some(({ grade }) => grade) ? text.flawless : text.ungradedMatch;
}

/** The player's own choice first, and then whatever else moved the chance. */
export function advice(text: CoachStrings, kick: ReviewedKick): string {
  const { grade, reveal, role } = kick;
  if (!grade) return text.vip;
  const { you, rival, luck } = pointsOf(kick);
  const open = grade.cost > 0 ? 'slip' : 'sound';
  const choice = text.choices[grade.choice === 'open' ? open : grade.choice];
  const wasAutomatic = reveal.auto[role === 'kicker' ? 'kick' : 'defence'];
  return [
    wasAutomatic && text.automatic,
    you < 0 ? text.mistake(text.points(-you)) : !wasAutomatic && choice,
    rival > 0 && text.gift(text.points(rival)),
    luck > 0 && text.lucky(text.points(luck)),
    luck < 0 && text.unlucky(text.points(-luck)),
  ]
    .filter(Boolean)
    .join(' ');
}
