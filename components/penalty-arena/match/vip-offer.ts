import type { VipCard } from '../../../party/arena/rules/cards.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { Me } from '../../../party/player/protocol.ts';
import type { ArenaStrings } from '../strings.ts';
import { isYourMove, teamOf } from './standpoint.ts';

/** What the match needs to know of the player's account. */
export type Purse = Pick<Me, 'items' | 'balances' | 'debt' | 'shop' | 'arena'> & {
  switches: Pick<Me['switches'], 'shop'>;
};

export interface VipOffer {
  /** In the inventory and in the match together. */
  held: number;
  /** What playing it would debit. Absent when one is held. */
  price?: number;
  /** Why it cannot be played now. The server checks again. */
  obstacle?: keyof ArenaStrings['vip']['obstacles'];
  /** Of the wall and the golden goal, one loses to the other, and its buyer must know. */
  yields: boolean;
}

export function offerOf(view: MatchView, purse: Purse | undefined, card: VipCard): VipOffer {
  const held = (purse?.items[card] ?? 0) + Number(view.you?.vip.includes(card) ?? false);
  const isClosed = purse?.switches.shop === false;
  const price = held || isClosed ? undefined : purse?.shop.prices[card];
  const forKicker = card === 'golden-goal';
  const obstacles = [
    ['used', view.you?.vipPlayed.includes(card)],
    ['certain', view.winnerCertain],
    ['loading', !held && !purse],
    ['closed', !held && isClosed],
    ['debt', price && purse?.debt],
    ['balance', price && purse && price > purse.balances.vira],
    [forKicker ? 'kicker' : 'defender', forKicker !== (teamOf(view, view.kicker) === 'you')],
    ['wait', !isYourMove(view)],
  ] as const;
  const yields = card === (view.config.wallStopsGoldenGoal ? 'golden-goal' : 'super-wall');
  return { held, price, yields, obstacle: obstacles.find(([, applies]) => applies)?.[0] };
}

/** Why the card cannot be played, or else what it does. */
export function explain({ vip }: ArenaStrings, card: VipCard, offer: VipOffer): string {
  if (offer.obstacle) return vip.obstacles[offer.obstacle];
  if (offer.yields) return card === 'super-wall' ? vip.wallYields : vip.goalYields;
  return vip.effects[card];
}
