import { html, type TemplateResult } from 'lit';

/** A line icon on a 24-unit grid, in the colour of its text. */
export const icon = (path: string): TemplateResult =>
  html`<svg
    viewBox="0 0 24 24"
    aria-hidden="true"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d=${path} />
  </svg>`;

const SPEAKER = 'M3 10v4h3l5 4V6l-5 4ZM6 12h3';

export const ICONS = {
  close: 'M6 6l12 12M18 6 6 18',
  back: 'M15 5l-7 7 7 7',
  sound: `${SPEAKER}M15.5 9.5a4 4 0 0 1 0 5M19 6a9 9 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  offline: 'M3 9a14 14 0 0 1 4-2.6M13 5a14 14 0 0 1 8 4M7 13.5a8 8 0 0 1 4-2.2M12 18.5h0M4 3l16 17',
} as const;
