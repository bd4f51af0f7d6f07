import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { isFull, isPassing } from '../../client/problems.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { remedyFor } from '../../core/remedy.ts';
import { coreStrings, explain } from '../../core/strings.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { logo } from '../art/logo.ts';
import { sceneryOf } from '../art/worlds/index.ts';
import { panelStyles, sceneryStyles } from '../panels.styles.ts';
import { BOOT_STAGES, type BootFailure, type BootProgress } from './boot.ts';
import { loadingStyles } from './loading.styles.ts';
import { strings } from './strings.ts';

/**
 * The loading screen. Only its bar moves, and only when a stage has ended.
 *
 * @fires retry
 */
export class FusionLoading extends InnerElement {
  static override styles = [baseStyles, buttonStyles, panelStyles, sceneryStyles, loadingStyles];

  @property({ attribute: false }) progress!: BootProgress;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { failure } = this.progress;
    return html`<div class="loading">
      ${sceneryOf('volcano')}
      <h2>
        <span class="visually-hidden" lang="en">Dragon Fusion</span
        ><slot name="logo">${logo()}</slot>
      </h2>
      ${failure ? this.#failure(failure) : this.#bar()}
    </div>`;
  }

  #bar(): TemplateResult {
    const { t } = this.#locale;
    const { pending, isStruggling } = this.progress;
    const share = 1 - pending.length / BOOT_STAGES.length;
    const [stage] = pending;
    // Centred text that changes in place counts as a shift of the partner's page. New text does not.
    const status = isStruggling ? t.struggling : stage ? t.stages[stage] : t.resuming;
    return html`<div class="shelf wait">
      <b>${t.loading}</b>
      <div class="bar" role="progressbar" aria-label=${t.loading} aria-valuenow=${share * 100}>
        <i .style=${`translate: ${(share - 1) * 100}%`}></i>
      </div>
      <p class="sentence" role="status">${keyed(status, html`<span>${status}</span>`)}</p>
    </div>`;
  }

  #failure(failure: BootFailure): TemplateResult {
    const { t, language } = this.#locale;
    const { code, stage } = failure;
    const isNetwork = isPassing(failure) || ['boot_timeout', 'load_failed'].includes(code);
    const core = this.#locale.of(coreStrings);
    const [title, detail] = isFull(failure)
      ? [core.full, core.fullHint]
      : [
          isNetwork ? t.slow : explain(code, core),
          remedyFor(code, language) || `${t.code}: ${code} (${stage})`,
        ];
    return html`<div class="shelf wait">
      <p class="sentence" role="alert">
        <strong>${title}</strong>
        <span class="code">${detail}</span>
      </p>
      <button
        class="button primary"
        part="button primary-button"
        @click=${() => fire(this, 'retry')}
      >
        ${t.retry}
      </button>
    </div>`;
  }
}

define('fusion-loading', FusionLoading);
