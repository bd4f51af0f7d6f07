import { seededChance } from '../../../../platform/chance.ts';
import { A, B, Table, type Terms } from '../../../testing/table.ts';
import { randomCard, VIP_CARDS } from '../../cards.ts';
import { moverOf } from '../../turn.ts';
import type { MatchView } from '../../view.ts';

/** Plays a match on the real rules, with random cards and every VIP card, and gives A's view at each step. */
export function viewsOfAnyMatch(seed: number, terms: Terms = {}): MatchView[] {
  const chance = seededChance(seed);
  const table = new Table(terms).grant(A, ...VIP_CARDS).grant(B, ...VIP_CARDS);
  const views = [table.view(A)];
  while (!table.match.outcome) {
    const seat = moverOf(table.match);
    // Most VIP cards that are tried are refused, as spent or for the other role.
    const vip = VIP_CARDS[chance.integer(0, 8)];
    table.attemptPlay(seat, vip ?? randomCard(table.match.players[seat].hand, chance));
    views.push(table.view(A));
  }
  return views;
}
