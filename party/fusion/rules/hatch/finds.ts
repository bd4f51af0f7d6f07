import { dayNumber } from '../../../platform/rules/time.ts';
import { fragmentOf, sumOf, type Goods } from '../goods.ts';
import { ELEMENTS, type Element } from '../piece.ts';

export interface FindsConfig {
  /** The first win of stage 1 finds `firstWin`, and so does that of every so many stages after. */
  readonly every: number;
  readonly firstWin: Goods;
  /** A boss's first defeat finds this in its place. */
  readonly boss: Goods;
  /** What the day's other victories find, in turn. When the list runs out, so do the finds. */
  readonly daily: readonly Goods[];
  /** Of the stage's element, with each first win and each victory on the daily list. */
  readonly fragments: number;
}

/** How far the finds have gone. */
export interface Trail {
  /** Stages are won in order, so any beyond this one is a first win. */
  readonly furthestWin: number;
  readonly day: number;
  /** How much of that day's list is used. */
  readonly taken: number;
}

/** The elements take turns, so a player can choose which fragments to play for. */
const elementOfStage = (stage: number): Element =>
  ELEMENTS[(stage - 1) % ELEMENTS.length] ?? 'fire';

export const takenToday = ({ day, taken }: Trail, now: number): number =>
  day === dayNumber(now) ? taken : 0;

/** What a victory finds, beside its payout. */
export function find(
  trail: Trail,
  { stage, isBoss }: { stage: number; isBoss: boolean },
  now: number,
  config: FindsConfig,
): { trail: Trail; goods: Goods } {
  const isFirstWin = stage > trail.furthestWin;
  const taken = takenToday(trail, now);
  const isMilestone = isFirstWin && (isBoss || (stage - 1) % config.every === 0);
  const daily = isMilestone ? undefined : config.daily[taken];
  const eggs = isMilestone ? config[isBoss ? 'boss' : 'firstWin'] : daily;
  const fragments = isFirstWin || daily ? config.fragments : 0;
  return {
    trail: {
      furthestWin: Math.max(stage, trail.furthestWin),
      day: dayNumber(now),
      taken: daily ? taken + 1 : taken,
    },
    goods: sumOf([eggs ?? {}, { [fragmentOf(elementOfStage(stage))]: fragments }]),
  };
}
