import { html } from 'lit';
import { icon } from '../../core/icons.ts';

const KEY = 'M8 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM11 13l9-9M17 7l3 3M14.5 9.5l2 2';

export const keyMedal = html`<span class="medal key">${icon(KEY)}</span>`;
