import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { IssuedCode } from '../../../party/identity/protocol.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { copyText } from '../clipboard.ts';
import { plateStyles } from '../profile/plate.styles.ts';
import { AccountScreen } from '../screen.ts';
import { keyMedal } from './key.ts';
import { recoveryStyles } from './recovery.styles.ts';
import { strings } from './strings.ts';

/** Shows a guest's recovery code, once, and takes their word that it is saved. */
export default class RecoveryScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, plateStyles, recoveryStyles];

  readonly heading = { key: 'account.recovery.heading', 'pt-BR': 'Seu código', en: 'Your code' };

  @state() private issued?: IssuedCode;
  @state() private making?: 'under-way' | 'failed';
  @state() private copying?: 'copied' | 'copyByHand';

  @query('.code') private codeElement?: HTMLElement;

  readonly #locale = new Locale(this, strings);

  /** An earlier code may be on paper already, so only the player's own tap replaces it. */
  protected override willUpdate(): void {
    const { profile, standing } = this.me;
    if (!this.hasUpdated && !profile.recovery && !standing.signedIn) void this.#make();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`<div class="plate">
        ${keyMedal}
        <p>${t.why}</p>
      </div>
      ${this.renderProblem(t.problems)} ${this.#body()}`;
  }

  #body(): TemplateResult {
    const { t } = this.#locale;
    const { issued } = this;
    const { recovery } = this.me.profile;
    if (this.me.standing.signedIn) return html`<p class="success">${t.member}</p>`;
    if (this.making === 'under-way') return html`<p class="ticket" role="status">${t.making}</p>`;
    if (issued) return this.#code(issued);
    // When the answer was lost, there may be a code that nobody has seen.
    if (!recovery || this.making === 'failed') {
      return html`<button class="button primary" part="button primary-button" @click=${this.#make}>
        ${t.retry}
      </button>`;
    }
    const status = recovery.isSaved
      ? html`<p class="success" role="status">${t.saved}</p>`
      : html`<p class="centred">${t.unconfirmed}</p>
          ${this.#confirmButton(recovery.serial)}`;
    return html`${status}
      <button class="button small" part="button" @click=${this.#make}>${t.replace}</button>
      <small class="centred">${t.replaceWarning}</small>`;
  }

  #code({ code, serial }: IssuedCode): TemplateResult {
    const { t } = this.#locale;
    const { copying } = this;
    const tone = copying === 'copied' ? 'success' : 'problem';
    return html`<div class="ticket" role="group" aria-label=${t.label}>
        <p class="code" translate="no">${code}</p>
      </div>
      <p class="centred">${t.advice}</p>
      <button class="button small" part="button" @click=${() => this.#copy(code)}>${t.copy}</button>
      ${copying ? html`<p class=${tone} role="status">${t[copying]}</p>` : nothing}
      ${this.#confirmButton(serial)}`;
  }

  #confirmButton(serial: number): TemplateResult {
    return html`<button
      class="button primary"
      part="button primary-button"
      ?disabled=${this.isBusy}
      @click=${() => this.#confirm(serial)}
    >
      ${this.#locale.t.confirm}
    </button>`;
  }

  async #make(): Promise<void> {
    if (this.making === 'under-way') return;
    this.making = 'under-way';
    this.problem = this.copying = undefined;
    const reply = await this.account.game.client.asPlayer<IssuedCode>('/api/me/recovery-code', {});
    this.making = reply.ok ? undefined : 'failed';
    if (reply.ok) this.issued = reply.value;
    else this.problem = reply.error;
  }

  async #confirm(serial: number): Promise<void> {
    const reply = await this.run({ type: 'profile.confirm-code', serial });
    if (reply ?? this.problem?.code === 'code_replaced') this.issued = undefined;
  }

  async #copy(code: string): Promise<void> {
    this.copying = (await copyText(code, this.codeElement)) ? 'copied' : 'copyByHand';
  }
}

define('vira-recovery', RecoveryScreen);
