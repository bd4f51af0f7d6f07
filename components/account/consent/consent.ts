import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { AccountScreen } from '../screen.ts';
import { trackConsent } from './analytics.ts';
import { choice } from './choice.ts';
import { consentStyles } from './consent.styles.ts';
import { legalLinks } from './legal-links.ts';
import { adsChoice, playerIdLine, shield } from './parts.ts';
import { consentStrings } from './strings.ts';

/**
 * Asks for the terms, and offers personalised ads. Neither box starts ticked for a new player.
 *
 * @fires vira-analytics - From the game: `consent_open`, `consent_accept`, `consent_manage` and
 *   `privacy_link_open`.
 */
export default class ConsentScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, consentStyles];

  readonly heading = { key: 'account.consent.heading', 'pt-BR': 'Seus dados', en: 'Your data' };

  /** The version whose box was ticked, so that a tick never carries over to other terms. */
  @state() private ticked?: string;
  @state() private ads?: boolean;
  /** Nothing tells an open page of new terms, until an acceptance of the old ones is refused. */
  @state() private newerVersion?: string;

  readonly #locale = new Locale(this, consentStrings);

  get #version(): string {
    return this.newerVersion ?? this.me.consent.currentVersion;
  }

  get #wantsAds(): boolean {
    return this.ads ?? this.me.consent.adsPersonalized;
  }

  protected override firstUpdated(): void {
    trackConsent(this.account.game, { name: 'consent_open', termsVersion: this.#version });
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { standing, consent, playerId } = this.me;
    const lead = standing.hasConsent ? t.done : consent.termsAccepted ? t.changed : t.intro;
    return html`<p class="lead">${shield}${lead}</p>
      <p class="links">${legalLinks(this.account.game)}</p>
      ${standing.hasConsent ? nothing : this.#questions()}
      <button class="button small" part="button" @click=${this.#manage}>${t.manage}</button>
      ${playerIdLine(t, playerId)}`;
  }

  #questions(): TemplateResult {
    const { t } = this.#locale;
    const checked = this.ticked === this.#version;
    return html`${choice({
        id: 'terms',
        name: t.terms,
        detail: t.termsDetail(this.#version),
        status: t.termsStatus(checked),
        checked,
        disabled: false,
        change: (on) => (this.ticked = on ? this.#version : undefined),
      })}
      ${adsChoice(t, { checked: this.#wantsAds, disabled: false, change: (on) => (this.ads = on) })}
      ${this.renderProblem(t.problems)}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${this.isBusy}
        ?disabled=${!checked}
        @click=${this.#accept}
      >
        ${t.accept}
      </button>`;
  }

  async #accept(): Promise<void> {
    const answers = { termsVersion: this.#version, adsPersonalized: this.#wantsAds };
    const locale = this.#locale.language;
    if (await this.run({ type: 'consent.accept', locale, ...answers })) {
      trackConsent(this.account.game, { name: 'consent_accept', ...answers });
    } else if (this.problem?.code === 'terms_changed') {
      const fresh = await this.account.game.client.me();
      if (fresh.ok) this.newerVersion = fresh.value.consent.currentVersion;
    }
  }

  #manage(): void {
    trackConsent(this.account.game, { name: 'consent_manage' });
    this.account.open('privacy');
  }
}

define('vira-consent', ConsentScreen);
