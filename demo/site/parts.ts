import { html } from 'hono/html';
import type { Locale } from './locale.ts';
import type { Markup } from './shell.ts';

/** A group of radio buttons drawn as pills. The first is chosen. */
export const choices = (name: string, legend: string, options: [string, string][]): Markup =>
  html`<fieldset class="choices">
    <legend>${legend}</legend>
    ${options.map(
      ([value, label], i) =>
        html`<label
          ><input
            type="radio"
            name="${name}"
            value="${value}"
            ${i === 0 && 'checked'}
          />${label}</label
        >`,
    )}
  </fieldset>`;

export const gameChoices = ({ t }: Locale): Markup =>
  choices('tag', t('Jogo', 'Game'), [
    ['penalty-arena', 'Vira Arena'],
    ['fusion-board', 'Dragon Fusion'],
    ['jogadas-machine', 'Jogadas'],
  ]);

/** What `kit/snippet-box.ts` fills in. */
export const snippetBox = ({ t }: Locale, button = 'button'): Markup =>
  html`<pre
      class="code"
      tabindex="0"
      role="group"
      aria-label="${t('Código', 'Code')}"
    ><code id="snippet"></code></pre>
    <div class="copy">
      <button type="button" class="${button}" id="copy">${t('Copiar código', 'Copy code')}</button>
      <p role="status" id="copied"></p>
    </div>`;

/** What `kit/feed.ts` fills in. */
export const feed = (id: string, label: string, empty: string): Markup =>
  html`<div class="feed" tabindex="0" role="group" aria-label="${label}">
    <ol id="${id}"></ol>
    <p>${empty}</p>
  </div>`;

export const intro = (title: string, lead: string): Markup =>
  html`<div class="intro wrap">
    <h1>${title}</h1>
    <p class="lead">${lead}</p>
  </div>`;
