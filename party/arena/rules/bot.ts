import type { Chance } from '../../platform/rules/chance.ts';
import { randomCard, type Direction } from './cards.ts';
import type { BotLevel } from './match.ts';
import type { Seat } from './seat.ts';
import type { MatchView } from './view.ts';

/** A bot chooses from the view that a person in its seat would get, and from nothing else. */
export type Bot = (view: MatchView, seat: Seat, chance: Chance) => Direction;

export const BOTS: Record<BotLevel, Bot> = {
  random: ({ players }, seat, chance) => randomCard(players[seat].hand, chance),
};

/** Long enough to seem to think, and short enough that nobody waits. */
export const botPauseMs = (chance: Chance): number => chance.integer(450, 1_000);
