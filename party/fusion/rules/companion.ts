import type { Creature, Level } from './dragon/creatures.ts';
import { ELEMENTS, type Element } from './piece.ts';
import type { ClearStep, Step } from './step.ts';

/** What a creature does in a stage. Its element decides the shape of its power. */
export interface Bonus {
  readonly creature: string;
  readonly element: Element;
  /** How many pieces of its element it takes to charge the power. */
  readonly capacity: number;
  /** How many pieces the power hits, at most. */
  readonly reach: number;
  /** How many places it weighs, to fire at the one that does most for the goals. */
  readonly sight: number;
  /** How much more those pieces of its element score. */
  readonly percent: number;
  /** A legend enters a stage with its power ready. */
  readonly startsFull: boolean;
}

/** The active dragon in mid-run. */
export interface Companion extends Bonus {
  /** What charges it and scores more: its own element or, on a stage without that, another. */
  readonly food: Element;
  /** From 0 to `capacity`. */
  readonly charge: number;
}

type Strength = Pick<Bonus, 'capacity' | 'reach' | 'sight' | 'percent'>;

const STRENGTHS: Readonly<Record<Level | 'legend', Strength>> = {
  1: { capacity: 24, reach: 3, sight: 1, percent: 5 },
  2: { capacity: 22, reach: 4, sight: 2, percent: 10 },
  3: { capacity: 20, reach: 5, sight: 3, percent: 15 },
  4: { capacity: 18, reach: 6, sight: 4, percent: 20 },
  5: { capacity: 16, reach: 7, sight: 5, percent: 25 },
  legend: { capacity: 16, reach: 8, sight: 8, percent: 30 },
};

export const bonusOf = ({ id, element, level, legend }: Creature): Bonus => ({
  creature: id,
  element,
  ...STRENGTHS[legend ? 'legend' : level],
  startsFull: legend,
});

/** No dragon sits a stage out: if its element never drops there, it takes the next that does. */
export function openCompanion(bonus: Bonus, elements: readonly Element[]): Companion {
  const wheel = [...ELEMENTS, ...ELEMENTS].slice(ELEMENTS.indexOf(bonus.element));
  const food = wheel.find((element) => elements.includes(element)) ?? bonus.element;
  return { ...bonus, food, charge: bonus.startsFull ? bonus.capacity : 0 };
}

export const eatenIn = ({ cleared }: ClearStep, { food }: Companion): number =>
  cleared.filter(({ piece }) => piece.element === food).length;

/** The companion after a step. */
export function advanceCompanion(companion: Companion, step: Step): Companion {
  if (step.type === 'power') return { ...companion, charge: 0 };
  if (step.type === 'undo') return { ...companion, charge: step.charge };
  if (step.type !== 'clear') return companion;
  const charge = Math.min(companion.capacity, companion.charge + eatenIn(step, companion));
  return charge === companion.charge ? companion : { ...companion, charge };
}
