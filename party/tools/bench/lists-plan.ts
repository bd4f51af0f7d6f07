import { REPORTS_KEPT } from '../../reports/protocol.ts';
import { idOf } from './board.ts';

/** Rows are numbered from 1, oldest first. A search finds only the first few, the worst for a scan. */
export const SOUGHT = 30;

export const padded = (n: number, digits = 16): string => String(n).padStart(digits, '0');
export const timeOf = (n: number): number => Date.UTC(2026, 0, 1) + n * 60_000;
export const nameOf = (n: number): string => `${n <= SOUGHT ? 'raro' : 'comum'}-${padded(n, 6)}`;

export interface Plan {
  /** After `/api/admin/partners`. */
  path: string;
  /** The party and the room that hold it. */
  home: [string, string];
  /** The field that tells its rows apart, and that field's value in row `n`. */
  field: string;
  id: (n: number) => string | number;
  /** The `after` that follows row `n`. Paging down to it would take longer than the whole suite. */
  cursor: (n: number) => string;
  search?: string;
  /** What comes in rising order, where the rest is newest first. */
  rising?: 'search' | 'pages';
  /** The most rows that it keeps. */
  cap?: number;
}

const byTime = (field: string, id: (n: number) => string) => ({
  field,
  id,
  cursor: (n: number) => `${padded(timeOf(n))} ${id(n)}`,
});
const byNumber = (field: string) => ({
  field,
  id: (n: number) => n,
  cursor: (n: number) => `${padded(n)} ${n}`,
});
const byId = (id: (n: number) => string) => ({ field: 'id', id, cursor: id });

export const matchIdOf = (n: number): string => `demo.${idOf(n)}`;
export const ticketIdOf = (n: number): string => `${padded(n, 9)}-${padded(n, 8)}`;
export const itemIdOf = (n: number): string => `item-${padded(n, 6)}`;

/** Every paged list of the admin API. Players come first, since other lists look them up. */
export const PLANS = {
  players: {
    path: '/demo/players',
    home: ['list', 'demo.players'],
    ...byTime('playerId', idOf),
    search: 'q=Raro',
    rising: 'search',
  },
  matches: {
    path: '/demo/matches',
    home: ['list', 'demo.matches'],
    ...byTime('matchId', matchIdOf),
    search: 'state=live',
  },
  orders: {
    path: '/demo/orders',
    home: ['list', 'demo.orders'],
    ...byTime('id', idOf),
    search: 'status=pending',
  },
  audit: {
    path: '/demo/audit',
    home: ['audit', 'demo.audit'],
    ...byNumber('n'),
    search: 'q=match.force',
  },
  tickets: {
    path: '/demo/tickets',
    home: ['desk', 'demo.desk'],
    ...byTime('id', ticketIdOf),
    search: 'status=answered',
  },
  reports: {
    path: '/demo/reports',
    home: ['reports', 'demo.reports'],
    ...byNumber('id'),
    search: 'status=closed',
    cap: REPORTS_KEPT,
  },
  items: {
    path: '/demo/catalogue/items',
    home: ['catalogue', 'demo.catalogue'],
    ...byId(itemIdOf),
    rising: 'pages',
  },
  redemptions: {
    path: '/demo/catalogue/requests',
    home: ['catalogue', 'demo.catalogue'],
    ...byId(idOf),
    search: 'state=requested',
  },
  deliveries: {
    path: '/demo/webhooks/deliveries',
    home: ['webhooks', 'demo.webhooks'],
    ...byTime('id', (n) => `msg_${idOf(n)}`),
    search: 'status=failed',
  },
  history: {
    path: '/demo/settings/history',
    home: ['partner', 'demo.settings'],
    ...byNumber('revision'),
    cursor: padded,
  },
  ledger: {
    path: `/demo/players/${idOf(1)}/ledger`,
    home: ['player', `demo.${idOf(1)}`],
    field: 'n',
    // A ledger counts from 0.
    id: (n) => n - 1,
    cursor: (n) => padded(n - 1),
  },
  partners: {
    path: '',
    home: ['registry', 'all.partners'],
    ...byTime('id', nameOf),
    search: 'q=raro',
    rising: 'search',
  },
  keys: { path: '/demo/api-keys', home: ['registry', 'all.partners'], ...byTime('id', padded) },
} satisfies Record<string, Plan>;

export type ListName = keyof typeof PLANS;
