import { html, type TemplateResult } from 'lit';
import type { Emote } from '../../../party/arena/rules/emotes.ts';

/** Each face is its lines, and then its filled shapes. */
const FEATURES: Record<Emote, readonly [string, string]> = {
  'good-luck': ['M11 12v2M18.5 13.5q2.5-2.5 5 0M10 19q6 6.5 12 0', ''],
  'nice-one': ['M8.5 14q2.5-4 5 0M18.5 14q2.5-4 5 0', 'M9.5 18h13a6.5 6.5 0 0 1-13 0Z'],
  wow: ['M11.5 13v2M20.5 13v2M9 9.5l3.5-1.5M23 9.5 19.5 8', 'M16 18.5a2.5 3.2 0 1 0 .01 0Z'],
  close: ['M9 11l4 2.5L9 16M23 11l-4 2.5 4 2.5M10 22l3-2 3 2 3-2 3 2', ''],
  thinking: ['M12.5 13v2M21.5 13v2M9 10h5M19 8.5q3-1.5 5 1M12 22l8-1.5', ''],
  'good-game': ['M5 12h22M12 21.5q5 3 9-1', 'M8 12h6v2a3 3 0 0 1-6 0ZM18 12h6v2a3 3 0 0 1-6 0Z'],
};

export function face(emote: Emote): TemplateResult {
  const [lines, shapes] = FEATURES[emote];
  return html`<svg class="face" viewBox="0 0 32 32" aria-hidden="true">
    <circle cx="16" cy="16" r="14.5" fill="#ffd21f" />
    <path d=${lines} fill="none" />
    <path d=${shapes} fill="#3d2200" />
  </svg>`;
}
