import { discard, type DefenceCard, type Direction, type Hand, type KickCard } from '../cards.ts';
import type { ArenaConfig } from '../config.ts';
import { other } from '../seat.ts';
import type { MatchView } from '../view.ts';
import type { Triple } from './matrix.ts';

/** The settings that decide how the game is best played. */
export type Format = Pick<ArenaConfig, 'deck' | 'kicksEach' | 'suddenDeathPairs'>;

/** All that matters before a kick, told from the side of whoever takes it. */
export interface Position {
  readonly taken: number;
  readonly kicker: Hand;
  readonly defender: Hand;
  /** The kicker's goals, less the defender's. */
  readonly lead: number;
}

export const byDirection = (of: (direction: Direction) => number): Triple => [
  of('left'),
  of('center'),
  of('right'),
];

export const countsOf = ({ left, center, right }: Hand): Triple => [left, center, right];

export const kickOff = ({ deck }: Format): Position => ({
  taken: 0,
  kicker: deck,
  defender: deck,
  lead: 0,
});

export function positionOf({ history, kicker: seat, players }: MatchView): Position {
  const [kicker, defender] = [players[seat], players[other(seat)]];
  const lead = kicker.goals - defender.goals;
  return { taken: history.length, kicker: kicker.hand, defender: defender.hand, lead };
}

/** The position after a kick, in which the two have changed roles. */
export function after(
  { deck, kicksEach }: Format,
  position: Position,
  kick: KickCard,
  defence: DefenceCard,
  goals = kick === defence ? 0 : 1,
): Position {
  const taken = position.taken + 1;
  const isNewDeal = taken % (2 * kicksEach) === 0;
  return {
    taken,
    kicker: isNewDeal ? deck : discard(position.defender, defence),
    defender: isNewDeal ? deck : discard(position.kicker, kick),
    lead: 0 - position.lead - goals,
  };
}

/** The kicker's result, once no basic card can change it. A draw is worth half a win. */
export function verdictOf(format: Format, { taken, lead }: Position): number | undefined {
  const regular = 2 * format.kicksEach;
  const kicksLeft = Math.max(regular - taken, taken % 2);
  if (lead > Math.floor(kicksLeft / 2)) return 1;
  if (-lead > Math.ceil(kicksLeft / 2)) return 0;
  return taken >= regular + 2 * format.suddenDeathPairs ? 0.5 : undefined;
}

/**
 * One whole number for all the positions that are the same game. No direction is special, so they
 * are sorted; and cards beyond the kicks left in this deal can never be played, so they are not counted.
 */
export function keyOf({ kicksEach }: Format, { taken, kicker, defender, lead }: Position): number {
  const deal = 2 * kicksEach;
  const playable = deal - (taken % deal);
  const radix = deal + 1;
  const digit = (mine: number, theirs: number): number =>
    Math.min(mine, playable) * radix + Math.min(theirs, playable);
  const a = digit(kicker.left, defender.left);
  const b = digit(kicker.center, defender.center);
  const c = digit(kicker.right, defender.right);
  const low = Math.min(a, b, c);
  const high = Math.max(a, b, c);
  const base = radix * radix;
  const moment = taken * radix + lead + kicksEach;
  return ((moment * base + low) * base + (a + b + c - low - high)) * base + high;
}
