import type { PageClass } from './outlet.ts';

/** The navigation, in its order. The first page is home. */
export const SECTIONS = {
  play: ['charts', 'matches', 'players'],
  queues: ['reports', 'tickets', 'redemptions'],
  business: ['payments', 'catalogue', 'settings'],
  integration: ['partners', 'webhooks', 'audit', 'reference'],
} as const;

export type Section = keyof typeof SECTIONS;
export type PageName = (typeof SECTIONS)[Section][number];

export const HOME: PageName = 'charts';

/** Each page is a chunk of its own, fetched on first use. */
export const PAGES: Record<PageName, () => Promise<{ default: PageClass }>> = {
  charts: () => import('./charts/page.ts'),
  matches: () => import('./matches/page.ts'),
  players: () => import('./players/page.ts'),
  reports: () => import('./reports/page.ts'),
  tickets: () => import('./tickets/page.ts'),
  redemptions: () => import('./redemptions/page.ts'),
  payments: () => import('./payments/page.ts'),
  catalogue: () => import('./catalogue/page.ts'),
  settings: () => import('./settings/page.ts'),
  partners: () => import('./partners/page.ts'),
  webhooks: () => import('./webhooks/page.ts'),
  audit: () => import('./audit/page.ts'),
  reference: () => import('./reference/page.ts'),
};

export const isPageName = (name: string): name is PageName => Object.hasOwn(PAGES, name);
