import { html } from 'hono/html';
import type { Markup, Page } from './shell.ts';

/** A page of plain reading. */
export const notice = (path: string, title: string, text: Markup): Page => ({
  path,
  title: `${title} · Vira Arcade`,
  description: title,
  kind: 'notice',
  styles: ['/notice.css'],
  main: html`<article class="panel">
    <h1>${title}</h1>
    ${text}
  </article>`,
});

/** The warning at the top of a legal text. */
export const sample = (lacking: string): Markup =>
  html`<p class="sample">
    Texto de exemplo, sem revisão jurídica. Quem opera os jogos deve substituí-lo pelo seu antes de
    receber jogadores, com ${lacking}.
  </p>`;
