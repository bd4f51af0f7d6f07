import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Mode } from '../../party/jogadas/rules/draw.ts';

const BLOB =
  'M104 12c30-3 42 20 60 32 20 14 32 36 24 62-6 20-2 42-22 60-21 19-44 14-66 18-26 4-52-2-66-26-11-19-26-36-20-62 5-24 24-30 38-48 14-19 28-34 52-36Z';

/** The one object with volume: pink to lime, under a soft studio light. */
export const glossyBlob = html`<svg class="blob" viewBox="0 0 200 200" aria-hidden="true">
  <linearGradient id="hue" x1=".15" y1=".1" x2=".9" y2=".95">
    <stop offset=".25" stop-color="#ff4fa3" />
    <stop offset=".52" stop-color="#ffa77a" />
    <stop offset=".76" stop-color="#c6ff3d" />
  </linearGradient>
  <radialGradient id="volume" cx=".38" cy=".32" r=".72">
    <stop stop-color="#fff4fa" stop-opacity=".5" />
    <stop offset=".45" stop-color="#ffa77a" stop-opacity="0" />
    <stop offset="1" stop-color="#2a1740" stop-opacity=".42" />
  </radialGradient>
  <filter id="soft"><feGaussianBlur stdDeviation="3" /></filter>
  <path d=${BLOB} fill="url(#hue)" />
  <path d=${BLOB} fill="url(#volume)" />
  <g fill="none" stroke-linecap="round">
    <path d="M172 122c-3 32-26 48-62 50" stroke="#e9ffa6" stroke-width="9" filter="url(#soft)" />
    <path d="M36 98c6-20 22-24 34-44" stroke="#fff4fa" stroke-width="7" opacity=".45" />
  </g>
  <path d="M82 40c8-12 26-17 35-10 7 7-6 13-15 18s-26 4-20-8Z" fill="#fff4fa" opacity=".92" />
  <circle cx="133" cy="44" r="5" fill="#fff4fa" opacity=".75" />
</svg>`;

/** Flat shapes that bleed off the edges. */
export const backdrop = html`${['plum', 'pink', 'lime'].map(
  (colour) =>
    html`<svg class="drifter ${colour}" viewBox="0 0 200 200" aria-hidden="true">
      <path d=${BLOB} />
    </svg>`,
)}`;

export const divider = html`<svg class="divider" viewBox="0 0 120 12" aria-hidden="true">
  <path d="M3 6q9.5-7 19 0t19 0 19 0 19 0 19 0 19 0" />
</svg>`;

/** A tiger's paw. Turbo's is on the move. */
export const paw = (mode: Mode): TemplateResult =>
  html`<svg class="paw" viewBox="${mode === 'turbo' ? '-9 0 41' : '0 0 32'} 32" aria-hidden="true">
    <path d="M16 17c-4 0-5 3-7 5s-1 6 3 6c2 0 2-1 4-1s2 1 4 1c4 0 5-4 3-6s-3-5-7-5Z" />
    <path stroke-width="5.5" d="M4 14l.6 2M11.5 6l.3 3M20.5 6l-.3 3M28 14l-.6 2" />
    ${mode === 'turbo' ? svg`<path d="M-7 21h7M-3 27h5" />` : nothing}
  </svg>`;
