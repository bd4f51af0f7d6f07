import { html, type TemplateResult } from 'lit';

/** Strokes on a grid of 24. */
const PATHS = {
  charts: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  matches: 'M3 19V6h18v13M12 13a3 3 0 1 0 0 6a3 3 0 0 0 0-6',
  players: 'M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M4 20c1-6 15-6 16 0',
  reports: 'M6 21V4h13l-3 4.5 3 4.5H6',
  tickets: 'M4 5h16v11H11l-4 4v-4H4z',
  redemptions: 'M4 8h16v4H4zM6 12v8h12v-8M12 8v12M12 8C6 8 8 1 12 8c4-7 6 0 0 0',
  payments: 'M3 6h18v12H3zM3 10h18M7 14h3',
  catalogue: 'M4 4h8l9 9-8 8-9-9zM8.5 8.5h.01',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  partners: 'M4 20V8l8-4v16M12 10h8v10M2 20h20M8 11v1M8 15v1M16 14v2',
  webhooks: 'M13 3L5 14h6l-1 7 9-12h-6z',
  audit: 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4',
  reference: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  globe: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18c-5 5-5 13 0 18c5-5 5-13 0-18M3 12h18',
  leave: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  search: 'M11 4a7 7 0 1 0 0 14a7 7 0 0 0 0-14M16 16l5 5',
  refresh: 'M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5',
  plus: 'M12 5v14M5 12h14',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  back: 'M15 5l-7 7 7 7',
  empty: 'M3 13l3-8h12l3 8v6H3zM3 13h5l1 3h6l1-3h5',
  warning: 'M12 4l10 16H2zM12 10v4M12 17h.01',
  offline: 'M4 4l16 16M3 10c1-1 2-2 4-2.5M11 6c4 0 7 1 10 4M7 14c1-1 2-1.5 4-2M12 18h.01',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
