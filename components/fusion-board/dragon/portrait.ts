import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import './dragon.ts';

/** A dragon is a hundred shapes, and a slow phone draws about this many between two frames. */
const PER_FRAME = 3;

const waiting: FusionPortrait[] = [];

/** One for all, so that portraits come in the page's order. */
let observer: IntersectionObserver | undefined;

function drawSome(): void {
  for (const portrait of waiting.splice(0, PER_FRAME)) portrait.isDue = portrait.isConnected;
  if (waiting.length > 0) requestAnimationFrame(drawSome);
}

function enqueue(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    observer?.unobserve(target);
    if (waiting.push(target as FusionPortrait) === 1) requestAnimationFrame(drawSome);
  }
}

/** A still creature for long lists. It is drawn once it is in sight, a few at a time. */
export class FusionPortrait extends InnerElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        aspect-ratio: 1;
      }
      fusion-dragon {
        animation: appear 160ms;
      }
      @keyframes appear {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  @property() creature = '';
  @property({ type: Boolean }) silhouette = false;

  @state() isDue = false;

  override connectedCallback(): void {
    super.connectedCallback();
    (observer ??= new IntersectionObserver(enqueue)).observe(this);
  }

  /** A page is laid out afresh on each visit, so it is as light on a return as at first. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    observer?.unobserve(this);
    queueMicrotask(() => (this.isDue &&= this.isConnected));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.isDue) return nothing;
    return html`<fusion-dragon
      still
      .creature=${this.creature}
      .silhouette=${this.silhouette}
    ></fusion-dragon>`;
  }
}

define('fusion-portrait', FusionPortrait);
