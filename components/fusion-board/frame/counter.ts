import { css, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { isInstant } from '../../core/instant.ts';
import { Locale } from '../../core/locale.ts';

const COUNT_MS = 700;
/** From here on, the digits would not fit their pill. */
const COMPACT_FROM = 100_000;

/** An amount that swells and counts up when it grows. What is spent is gone at once. */
export class Counter extends InnerElement {
  static override styles = css`
    :host {
      display: block;
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) value = 0;

  @state() private shown = 0;

  readonly #locale = new Locale(this, { 'pt-BR': undefined, en: undefined });
  #swell?: Animation;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value')) return;
    const { shown: from, value: to } = this;
    this.#swell?.cancel();
    if (!this.hasUpdated || to <= from || isInstant(this)) return void (this.shown = to);
    const swell = (this.#swell = this.animate({ scale: [1, 1.3, 1.15, 1] }, COUNT_MS));
    const step = (): void => {
      if (swell.playState === 'idle') return;
      if (isInstant(this)) swell.finish();
      const progress = swell.effect?.getComputedTiming().progress ?? 1;
      this.shown = Math.round(from + (to - from) * progress);
      if (progress < 1) requestAnimationFrame(step);
    };
    step();
  }

  protected override render(): string {
    const notation = this.shown < COMPACT_FROM ? 'standard' : 'compact';
    return this.shown.toLocaleString(this.#locale.language, { notation });
  }
}

define('fusion-counter', Counter);
