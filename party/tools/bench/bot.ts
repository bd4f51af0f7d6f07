import { BOTS, type Bot } from '../../arena/rules/bot.ts';
import { playMatch } from '../../arena/rules/solver/testing/bot-match.ts';
import { seededChance } from '../../platform/chance.ts';

export interface BotFigures {
  /** The process's very first decision, before any of its code is compiled. */
  firstMs: number;
  p99Ms: number;
  decisions: number;
}

/** Times each decision of the equilibrium bot, from the view to the card, against random play. */
export function measureBot({ matches = 2000 } = {}): BotFigures {
  const chance = seededChance(1);
  const times: number[] = [];
  const timed: Bot = (...situation) => {
    const start = performance.now();
    const card = BOTS.equilibrium(...situation);
    times.push(performance.now() - start);
    return card;
  };
  for (let i = 0; i < matches; i++) playMatch([timed, BOTS.random], i % 2 === 0 ? 0 : 1, chance);

  const sorted = Float64Array.from(times).sort();
  const p99Ms = sorted[Math.floor(sorted.length * 0.99)] ?? NaN;
  return { firstMs: times[0] ?? NaN, p99Ms, decisions: times.length };
}
