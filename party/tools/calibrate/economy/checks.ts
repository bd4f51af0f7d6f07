import type { Check } from '../checks.ts';
import { mean, rounded } from '../report.ts';
import type { Day, Life } from './life.ts';

/** What one life comes to. Days are counted from 1, and are `null` for what never happened. */
export interface Summary {
  seed: number;
  firstHatchDay: number | null;
  firstEvolutionDay: number | null;
  finishDay: number | null;
  /** Days of the campaign that brought no new stage, star or creature, and no evolution. */
  stuckDays: number;
  /** The most days in a row with no new stage, whatever else they brought. */
  longestWait: number;
  /** A day, while the campaign lasts. */
  idleMinutes: number;
  fewestAttempts: number;
  /** The most that is held at the end of any day of the campaign. */
  mostGold: number;
  mostGems: number;
  /** On the last day. */
  creatures: number;
  gold: number;
  gems: number;
}

function longestWaitIn(days: readonly Day[]): number {
  const standstills = days.map(
    ({ stagesWon }) => days.filter((other) => other.stagesWon === stagesWon).length - 1,
  );
  return Math.max(...standstills);
}

export function summaryOf({ seed, days }: Life, stages: number): Summary {
  const firstDay = (holds: (day: Day) => boolean): number | null =>
    days.findIndex(holds) + 1 || null;
  const finishDay = firstDay(({ stagesWon }) => stagesWon === stages);
  const campaign = days.slice(0, finishDay ?? days.length);
  // A new stage brings at least one star.
  const isStuck = ({ stars, creatures, evolved }: Day, i: number): boolean =>
    evolved === 0 &&
    stars === (days[i - 1]?.stars ?? 0) &&
    creatures === (days[i - 1]?.creatures ?? 0);
  const { creatures = 0, gold = 0, gems = 0 } = days.at(-1) ?? {};
  return {
    seed,
    firstHatchDay: firstDay(({ hatched }) => hatched > 0),
    firstEvolutionDay: firstDay(({ evolved }) => evolved > 0),
    finishDay,
    stuckDays: campaign.filter(isStuck).length,
    longestWait: longestWaitIn(campaign),
    idleMinutes: rounded(mean(campaign.map((day) => day.idleMinutes))),
    fewestAttempts: Math.min(...days.map((day) => day.attempts)),
    mostGold: Math.max(...campaign.map((day) => day.gold)),
    mostGems: Math.max(...campaign.map((day) => day.gems)),
    creatures,
    gold,
    gems,
  };
}

/** A promise that every seed must keep. */
export interface LifeCheck extends Omit<Check, 'value'> {
  /** Over all seeds. What never happened counts as the day after the last. */
  readonly lowest: number;
  readonly highest: number;
}

const PROMISES: readonly [name: string, figure: keyof Summary, min: number, max: number][] = [
  ['Day of the first hatching', 'firstHatchDay', 1, 1],
  ['Day of the first evolution', 'firstEvolutionDay', 1, 2],
  ['Days stuck', 'stuckDays', 0, 0],
  ['Most days in a row with no new stage', 'longestWait', 0, 5],
  ['Day on which the campaign ends', 'finishDay', 14, 28],
  ['Fewest attempts in a day', 'fewestAttempts', 4, 20],
  ['Idle minutes a day, in the campaign', 'idleMinutes', 0, 5],
  ['Creatures by the last day', 'creatures', 27, 36],
  ['Most gold held, in the campaign', 'mostGold', 500, 20_000],
  ['Most gems held, in the campaign', 'mostGems', 50, 1000],
];

export const lifeChecksOf = (summaries: readonly Summary[], days: number): LifeCheck[] =>
  PROMISES.map(([name, figure, min, max]) => {
    const values = summaries.map((summary) => summary[figure] ?? days + 1);
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    return { name, lowest, highest, min, max, passed: lowest >= min && highest <= max };
  });

const span = (from: number, to: number): string =>
  [...new Set([from, to].map((value) => Number(value.toFixed(1))))].join(' to ');

export const lifeCheckLine = ({ name, lowest, highest, min, max, passed }: LifeCheck): string =>
  `${passed ? 'ok  ' : 'FAIL'} ${name}: ${span(lowest, highest)} (${span(min, max)})`;
