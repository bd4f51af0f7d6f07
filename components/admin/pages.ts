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

export const isPageName = (name: string): name is PageName =>
  Object.values<readonly string[]>(SECTIONS).some((names) => names.includes(name));

/** Each page is a chunk of its own, fetched on first use. */
export async function loadPage(name: PageName): Promise<PageClass> {
  return ((await import(`./${name}/page.ts`)) as { default: PageClass }).default;
}
