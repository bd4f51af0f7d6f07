import { html, type TemplateResult } from 'lit';
import { transformOf, type Placement } from './score.ts';

/** Art that is painted once, around its layer's origin. It may spill out of the box. */
export const drawing = (art: unknown): TemplateResult =>
  html`<svg viewBox="-50 -50 100 100">${art}</svg>`;

/** What a score moves by name, with the layers inside it. Until then it stays at `rest`. */
export const layer = (name: string, content: unknown, rest?: Placement): TemplateResult =>
  html`<div data-layer=${name} .style=${rest ? `transform: ${transformOf(rest)}` : ''}>
    ${content}
  </div>`;

/** A layer that is unseen until a score fades it in. */
export const unlit = (name: string, art: unknown): TemplateResult =>
  html`<div data-layer=${name} class="unlit">${drawing(art)}</div>`;
