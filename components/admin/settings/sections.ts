import type { Path } from '../../../party/partners/rules/difference.ts';
import { isWithin } from './draft.ts';

/** Each tab's cards, by the name of the card, with the settings that it holds. */
export const SECTIONS = {
  prices: {
    vip: ['wallet.prices'],
    packs: ['pix.packs'],
    others: [
      'wallet.welcome',
      'pass.arena.price',
      'pass.fusion.price',
      'fusion.energy.refillPrice',
    ],
  },
  match: {
    deck: ['arena.deck'],
    clocks: ['arena.decisionMs', 'arena.revealMs', 'arena.graceMs', 'arena.nightVisionMs'],
    rules: [
      'arena.kicksEach',
      'arena.suddenDeathPairs',
      'arena.autoPlayLimit',
      'arena.forfeitOnDisconnect',
      'arena.wallStopsGoldenGoal',
    ],
  },
  switches: { games: ['games'], features: ['features'] },
  prizes: { matches: ['arena.prizes'], seasons: ['seasons'], boxes: ['boxes'] },
  offers: {
    starter: ['fusion.offer.starter'],
    deals: ['fusion.offer.flash.deals'],
    pace: [
      'fusion.offer.flash.minutes',
      'fusion.offer.flash.restMinutes',
      'fusion.offer.flash.repeatDays',
      'fusion.offer.exposure',
    ],
    store: ['fusion.store.products'],
  },
} as const;

export type Section = keyof typeof SECTIONS;
export type Card = { [Name in Section]: keyof (typeof SECTIONS)[Name] }[Section];

export const TABS = [...(Object.keys(SECTIONS) as Section[]), 'all', 'history'] as const;
export type Tab = (typeof TABS)[number];

export const cardsOf = (section: Section): [Card, readonly string[]][] =>
  Object.entries(SECTIONS[section]) as [Card, readonly string[]][];

/** Where a setting is edited. */
export const tabOf = (path: Path): Tab =>
  (Object.keys(SECTIONS) as Section[]).find((section) =>
    cardsOf(section).some(([, roots]) => roots.some((it) => isWithin(path, it.split('.')))),
  ) ?? 'all';
