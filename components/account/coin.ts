import { html } from 'lit';
import { currencyName } from '../core/wording/currency-name.ts';

/** The $VIRA coin. It reads as its name, so that "100" beside it is a price to a screen reader too. */
export const coin = html`<svg
  class="coin"
  viewBox="-16 -16 32 32"
  role="img"
  aria-label=${currencyName()}
>
  <circle r="14.5" fill="#ffb012" stroke="#6b3800" stroke-width="2.5" />
  <circle cy="-1" r="11" fill="#ffdf3a" />
  <path
    d="M-5.5-5.5L0 6l5.5-11.5"
    fill="none"
    stroke="#7a4200"
    stroke-width="4.2"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</svg>`;
