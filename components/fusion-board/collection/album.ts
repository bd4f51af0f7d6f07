import {
  CREATURES,
  RARITIES,
  type Creature,
} from '../../../party/fusion/rules/dragon/creatures.ts';
import type { DragonSummary } from '../../../party/fusion/rules/dragon/slice.ts';
import type { Marks } from '../dragon/card.ts';

/** The part of the player's view that the collection reads. */
export type Album = Pick<DragonSummary, 'discovered' | 'roster' | 'activeTeam' | 'stagesWon'>;

export type Prefs = DragonSummary['collectionViewPrefs'];

export type Destination =
  | { page: 'eggs'; properties?: undefined }
  | { page: 'evolve'; properties: { creature: string } }
  | { page: 'map'; properties: { stage: number } };

export const marksOf = ({ id }: Creature, { discovered, roster, activeTeam }: Album): Marks => ({
  isMissing: !discovered[id],
  isNew: discovered[id]?.seen === false,
  isActive: activeTeam.includes(id),
  count: roster[id] ?? 0,
});

/** How many creatures of a kind are discovered, and how many there are. */
export function tallyOf(
  { discovered }: Album,
  isOfKind: (creature: Creature) => boolean = () => true,
): [found: number, all: number] {
  const kind = CREATURES.filter(isOfKind);
  return [kind.filter(({ id }) => discovered[id]).length, kind.length];
}

/** Where a creature is got. A legend is behind its boss until that is beaten. */
export function destinationOf({ origin }: Creature, { stagesWon }: Album): Destination {
  if (origin.type === 'egg') return { page: 'eggs' };
  return origin.type === 'boss' && stagesWon < origin.stage
    ? { page: 'map', properties: { stage: origin.stage } }
    : { page: 'evolve', properties: { creature: origin.from } };
}

/** Greatest first, and by number among equals. */
export function sorted(
  creatures: readonly Creature[],
  sort: Prefs['sort'],
  { discovered }: Album,
): Creature[] {
  const ranks: Record<typeof sort, (creature: Creature) => number> = {
    number: () => 0,
    rarity: ({ rarity }) => RARITIES.indexOf(rarity),
    power: ({ power }) => power,
    newest: ({ id }) => discovered[id]?.at ?? -1,
  };
  const rank = ranks[sort];
  return [...creatures].sort((a, b) => rank(b) - rank(a) || a.number - b.number);
}

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .split(/[\s#-]+/)
    .filter(Boolean);

/** Each word of the query is the creature's number, part of its name, or the start of a label. */
export function matches({ name, number }: Creature, query: string, labels: string[]): boolean {
  const plainName = wordsIn(name).join('');
  const plainLabels = labels.flatMap(wordsIn);
  return wordsIn(query).every(
    (word) =>
      Number(word) === number ||
      plainName.includes(word) ||
      plainLabels.some((label) => label.startsWith(word)),
  );
}
