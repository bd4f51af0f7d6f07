import type { Chance } from '../../platform/rules/chance.ts';
import { playOf, type Play } from './action.ts';
import { randomCard, type Direction } from './cards.ts';
import type { BotLevel, Match } from './match.ts';
import type { Seat } from './seat.ts';
import { positionOf } from './solver/position.ts';
import { counter, equilibrium, type Strategy } from './solver/strategies.ts';
import { moverOf, turnOf } from './turn.ts';
import { view, type MatchView } from './view.ts';

/** A bot chooses from the view that a person in its seat would get, and from nothing else. */
export type Bot = (view: MatchView, seat: Seat, chance: Chance) => Direction;

/** Shares are drawn in billionths. */
const DRAWS = 1e9;

const following =
  (strategy: Strategy): Bot =>
  (view, seat, chance) => {
    const role = seat === view.kicker ? 'kicker' : 'defender';
    const [left, center, right] = strategy(positionOf(view), role, view.config);
    const draw = (chance.integer(0, DRAWS - 1) / DRAWS) * (left + center + right);
    if (draw < left) return 'left';
    return draw < left + center ? 'center' : 'right';
  };

export const BOTS: Record<BotLevel, Bot> = {
  random: ({ players }, seat, chance) => randomCard(players[seat].hand, chance),
  counter: following(counter),
  equilibrium: following(equilibrium),
};

/** Long enough to seem to think, and short enough that nobody waits. */
export const botPauseMs = (chance: Chance): number => chance.integer(450, 1_000);

export const botToMove = (match: Match): BotLevel | null =>
  match.clock && match.players[moverOf(match)].bot;

export function botAction(match: Match, chance: Chance): Play | null {
  const level = botToMove(match);
  if (!level) return null;
  const seat = moverOf(match);
  return playOf(seat, turnOf(match), BOTS[level](view(match, seat), seat, chance), chance);
}
