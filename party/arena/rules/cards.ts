import type { Chance } from '../../platform/rules/chance.ts';

/** As the kicker sees the goal, on both screens. */
export const DIRECTIONS = ['left', 'center', 'right'] as const;
export const VIP_CARDS = ['night-vision', 'super-wall', 'golden-goal'] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type VipCard = (typeof VIP_CARDS)[number];
export type KickCard = Direction | 'golden-goal';
export type DefenceCard = Direction | 'super-wall';
export type Card = Direction | VipCard;

/** How many basic cards of each direction. */
export type Hand = Readonly<Record<Direction, number>>;

export const isDirection = (card: Card): card is Direction =>
  DIRECTIONS.some((direction) => direction === card);

export const handSize = ({ left, center, right }: Hand): number => left + center + right;

/** VIP cards are apart from the hand, so playing one leaves it as it was. */
export const discard = (hand: Hand, card: Card): Hand =>
  isDirection(card) ? { ...hand, [card]: hand[card] - 1 } : hand;

/** Every card is equally likely, so a direction held twice comes up twice as often. */
export function randomCard(hand: Hand, chance: Chance): Direction {
  const position = chance.integer(1, handSize(hand));
  if (position <= hand.left) return 'left';
  return position <= hand.left + hand.center ? 'center' : 'right';
}
