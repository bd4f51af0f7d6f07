import type { DefenceCard, KickCard } from './cards.ts';
import type { ArenaConfig } from './config.ts';
import type { Outcome, Reveal } from './events.ts';
import type { Match } from './match.ts';
import type { Seat } from './seat.ts';
import { regularTurns } from './turn.ts';

export function goalsFor(
  kick: KickCard,
  defence: DefenceCard,
  config: ArenaConfig,
): Reveal['goals'] {
  if (kick === 'golden-goal') return defence === 'super-wall' && config.wallStopsGoldenGoal ? 0 : 2;
  return defence === 'super-wall' || defence === kick ? 0 : 1;
}

export const goalsOf = (history: readonly Reveal[], seat: Seat): number =>
  history.reduce((sum, { kicker, goals }) => (kicker === seat ? sum + goals : sum), 0);

/** Who has more goals, and by how many; null when they are level. */
export function leadOf({ history }: Match): { leader: Seat; margin: number } | null {
  const difference = goalsOf(history, 0) - goalsOf(history, 1);
  if (difference === 0) return null;
  return { leader: difference > 0 ? 0 : 1, margin: Math.abs(difference) };
}

/** Goals are compared only once every regular kick is taken, and then after each pair. */
export function outcomeByGoals(match: Match): Outcome | null {
  const extraKicks = match.history.length - regularTurns(match);
  if (extraKicks < 0 || extraKicks % 2 === 1) return null;
  const lead = leadOf(match);
  if (lead) return { reason: 'goals', winner: lead.leader };
  return extraKicks / 2 >= match.config.suddenDeathPairs ? { reason: 'draw', winner: null } : null;
}
