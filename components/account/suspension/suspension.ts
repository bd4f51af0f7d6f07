import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Result } from '../../../party/platform/rules/result.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import type { GameElement } from '../../core/game-element.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { consentStyles } from '../consent/consent.styles.ts';
import { leaderboardCacheKey } from '../leaderboard-cache.ts';
import { privacyStyles } from '../privacy/privacy.styles.ts';
import { strings as privacyStrings } from '../privacy/strings.ts';
import { screenStyles } from '../screen.styles.ts';
import { strings } from './strings.ts';

/** What a suspended player sees in place of the game. They keep their rights over their data. */
export class Suspension extends InnerElement {
  static override styles = [baseStyles, buttonStyles, screenStyles, consentStyles, privacyStyles];

  @property({ attribute: false }) game!: GameElement;

  @state() private isErasing = false;
  @state() private isBusy = false;
  @state() private outcome?: Result<unknown>;

  readonly #locale = new Locale(this, strings);
  readonly #privacy = new Locale(this, privacyStrings);

  protected override updated(changed: PropertyValues): void {
    if (changed.get('isErasing') === undefined) return;
    moveFocus(this.renderRoot.querySelector<HTMLElement>('[tabindex]') ?? undefined);
  }

  protected override render(): TemplateResult {
    const [{ t }, privacy] = [this.#locale, this.#privacy.t];
    if (this.isErasing) {
      return html`<h3 class="centred" tabindex="-1">${privacy.eraseTitle}</h3>
        <p class="card">${t.lost}</p>
        ${this.#outcome()}
        <button class="button danger" part="button" @click=${this.#erase}>
          ${privacy.eraseForGood}
        </button>
        <button class="button" part="button" @click=${() => this.#ask(false)}>
          ${privacy.keep}
        </button>`;
    }
    return html`<p class="card centred" tabindex="-1">${t.why} ${t.appeal}</p>
      <button
        class="button primary"
        part="button primary-button"
        @click=${() => this.game.startAfresh()}
      >
        ${t.check}
      </button>
      <button class="button small" part="button" @click=${this.#download}>
        ${this.isBusy ? privacy.downloading : privacy.download}
      </button>
      ${this.#outcome()}
      <button class="button small danger" part="button" @click=${() => this.#ask(true)}>
        ${privacy.erase}
      </button>`;
  }

  #outcome(): TemplateResult | typeof nothing {
    const [outcome, { downloaded, problems }] = [this.outcome, this.#privacy.t];
    if (!outcome) return nothing;
    if (outcome.ok) return html`<p class="success" role="status">${downloaded}</p>`;
    const words: Partial<Record<string, string>> = problems;
    return html`<p class="problem" role="alert">
      ${words[outcome.error.code] ?? this.#locale.t.failed}
    </p>`;
  }

  #ask(isErasing: boolean): void {
    this.isErasing = isErasing;
    this.outcome = undefined;
  }

  async #download(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const data = (this.outcome = await this.game.client.exportData());
    this.isBusy = false;
    if (!data.ok) return;
    const file = new Blob([JSON.stringify(data.value, null, 2)], { type: 'application/json' });
    const link = { href: URL.createObjectURL(file), download: this.#privacy.t.fileName };
    Object.assign(document.createElement('a'), link).click();
    URL.revokeObjectURL(link.href);
  }

  async #erase(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const { client } = this.game;
    client.transport.store.delete(leaderboardCacheKey(client));
    const reply = await client.command({ type: 'privacy.erase' });
    this.isBusy = false;
    if (reply.ok) this.game.startAfresh();
    else this.outcome = reply;
  }
}

define('vira-suspension', Suspension);
