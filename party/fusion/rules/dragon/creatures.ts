import { ELEMENTS, type Element } from '../piece.ts';

export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** The surest way to a creature, and so where "go to" leads. */
export type Origin =
  | { readonly type: 'egg'; readonly egg: 'egg-common' }
  | { readonly type: 'evolution'; readonly from: string }
  /** It evolves too, but only once the boss of this stage is beaten. */
  | { readonly type: 'boss'; readonly from: string; readonly stage: number };

export interface Creature {
  /** Also its asset in the ledger. */
  readonly id: string;
  /** Its place in the collection, from 1. */
  readonly number: number;
  /** A proper name, the same in every language. */
  readonly name: string;
  readonly element: Element;
  /** A legend has its line's last level. */
  readonly level: Level;
  readonly legend: boolean;
  readonly rarity: Rarity;
  readonly power: number;
  readonly origin: Origin;
}

interface Line {
  names: Record<Level | 'legend', string>;
  bossStage: number;
  /** The power of a level 1, of which the others are multiples. */
  power: number;
}

const line = (
  bossStage: number,
  power: number,
  [a, b, c, d, e, legend]: [string, string, string, string, string, string],
): Line => ({ bossStage, power, names: { 1: a, 2: b, 3: c, 4: d, 5: e, legend } });

const LINES: Record<Element, Line> = {
  fire: line(20, 110, ['Faísca', 'Brasa', 'Labareda', 'Fogaréu', 'Vulcão', 'Boitatá']),
  water: line(30, 100, ['Pingo', 'Marola', 'Igarapé', 'Pororoca', 'Iguaçu', 'Iara']),
  earth: line(10, 90, ['Broto', 'Cipó', 'Mandacaru', 'Jatobá', 'Sumaúma', 'Jequitibá']),
  air: line(50, 100, ['Sopro', 'Brisa', 'Rajada', 'Ventania', 'Minuano', 'Trovoada']),
  light: line(40, 110, ['Lampejo', 'Vaga-lume', 'Candeia', 'Alvorada', 'Guaraci', 'Aurora']),
  shadow: line(60, 120, ['Fuligem', 'Sereno', 'Penumbra', 'Breu', 'Urutau', 'Eclipse']),
};

const GRADES: Record<Level | 'legend', { rarity: Rarity; might: number }> = {
  1: { rarity: 'common', might: 1 },
  2: { rarity: 'common', might: 2.5 },
  3: { rarity: 'rare', might: 5 },
  4: { rarity: 'rare', might: 9 },
  5: { rarity: 'epic', might: 15 },
  legend: { rarity: 'legendary', might: 25 },
};

export const dragonId = (element: Element, level: number): string => `dragon-${element}-${level}`;
export const legendId = (element: Element): string => `legend-${element}`;

function originOf(element: Element, grade: Level | 'legend'): Origin {
  if (grade === 1) return { type: 'egg', egg: 'egg-common' };
  return grade === 'legend'
    ? { type: 'boss', from: dragonId(element, LEVELS.length), stage: LINES[element].bossStage }
    : { type: 'evolution', from: dragonId(element, grade - 1) };
}

function describe(element: Element, grade: Level | 'legend'): Omit<Creature, 'number'> {
  const legend = grade === 'legend';
  return {
    id: legend ? legendId(element) : dragonId(element, grade),
    name: LINES[element].names[grade],
    element,
    level: legend ? 5 : grade,
    legend,
    rarity: GRADES[grade].rarity,
    power: LINES[element].power * GRADES[grade].might,
    origin: originOf(element, grade),
  };
}

/** Line by line, and then the legends. */
export const CREATURES: readonly Creature[] = [
  ...ELEMENTS.flatMap((element) => LEVELS.map((level) => describe(element, level))),
  ...ELEMENTS.map((element) => describe(element, 'legend')),
].map((creature, index) => ({ ...creature, number: index + 1 }));

export const creatureOf = (id: string | undefined): Creature | undefined =>
  CREATURES.find((creature) => creature.id === id);

/** What it evolves from. A level 1 has nothing before it. */
export const previousOf = ({ origin }: Creature): Creature | undefined =>
  origin.type === 'egg' ? undefined : creatureOf(origin.from);

/** What it evolves into. A legend has nothing after it. */
export const nextOf = ({ id }: Creature): Creature | undefined =>
  CREATURES.find(({ origin }) => origin.type !== 'egg' && origin.from === id);
