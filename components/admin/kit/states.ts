import { html, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.ts';

export const loadingState = (words: string): TemplateResult =>
  html`<div class="skeleton" role="status">
    <span class="visually-hidden">${words}</span><i></i><i></i><i></i><i></i>
  </div>`;

export const emptyState = (words: unknown, picture: IconName = 'empty'): TemplateResult =>
  html`<div class="state">
    ${icon(picture)}
    <div>${words}</div>
  </div>`;

export const problemState = (
  words: string,
  code: string,
  retry: { label: string; run(): void },
): TemplateResult =>
  html`<div class="state" role="alert">
    ${icon(code === 'offline' ? 'offline' : 'warning')}
    <p>${words}</p>
    <button type="button" class="button" @click=${() => retry.run()}>${retry.label}</button>
  </div>`;
