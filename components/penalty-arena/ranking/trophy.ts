import { html } from 'lit';

/** A cup in the `--metal` of its surroundings. */
export const trophy = html`<svg class="trophy" viewBox="0 0 40 40" aria-hidden="true">
  <path
    d="M11 9H4c0 8 3 11 9 12M29 9h7c0 8-3 11-9 12"
    fill="none"
    stroke="#070b2c"
    stroke-width="6"
  />
  <path
    class="handles"
    d="M11 9H4c0 8 3 11 9 12M29 9h7c0 8-3 11-9 12"
    fill="none"
    stroke-width="2.6"
  />
  <path
    d="M10 3h20v11c0 7-3 10-7 12v4c4 0 6 2 6 7H11c0-5 2-7 6-7v-4c-4-2-7-5-7-12Z"
    stroke="#070b2c"
    stroke-width="2"
  />
  <path d="M14.5 7v7q0 4 2 6" fill="none" stroke="#fff" stroke-width="2.4" opacity=".7" />
</svg>`;
