import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { isOpen } from '../../../party/payments/rules/order.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { trackConsent } from '../consent/analytics.ts';
import { choice } from '../consent/choice.ts';
import { consentStyles } from '../consent/consent.styles.ts';
import { legalLinks } from '../consent/legal-links.ts';
import { adsChoice, playerIdLine, shield } from '../consent/parts.ts';
import { consentStrings } from '../consent/strings.ts';
import { leaderboardCacheKey } from '../leaderboard-cache.ts';
import { AccountScreen } from '../screen.ts';
import { privacyStyles } from './privacy.styles.ts';
import { strings } from './strings.ts';

const list = (items: string[]): TemplateResult =>
  html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

/** A player's rights over their data: to see it, take it, change their mind, and erase it. */
export default class PrivacyScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, consentStyles, privacyStyles];

  readonly heading = { key: 'account.privacy.heading', 'pt-BR': 'Privacidade', en: 'Privacy' };

  /** What the player last did, so that its outcome is told beside it. */
  @state() private last?: 'ads' | 'download' | 'withdraw' | 'erase';
  /** The ads box answers the tap at once, and goes back if the server does not agree. */
  @state() private pendingAds?: boolean;
  @state() private isErasing = false;
  @state() private understands = false;

  @query('[tabindex]') private start?: HTMLElement;

  readonly #locale = new Locale(this, strings);
  readonly #shared = new Locale(this, consentStrings);
  #fileUrl?: string;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#releaseFile();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.get('isErasing') === undefined) return;
    moveFocus(this.start);
  }

  protected override render(): TemplateResult {
    return this.isErasing ? this.#confirmation() : this.#settings();
  }

  #settings(): TemplateResult {
    const [{ t, language }, shared] = [this.#locale, this.#shared.t];
    const { consent, standing, playerId } = this.me;
    const { termsVersion, acceptedAt, adsPersonalized } = consent;
    const lead =
      termsVersion !== null && acceptedAt !== null
        ? t.accepted(termsVersion, new Date(acceptedAt).toLocaleDateString(language))
        : t.notAccepted;
    return html`<p class="lead" tabindex="-1">${shield}${lead}</p>
      <p class="links">${legalLinks(this.account.game)}</p>
      ${adsChoice(shared, {
        checked: this.pendingAds ?? adsPersonalized,
        disabled: !standing.hasConsent && !adsPersonalized,
        change: (on) => void this.#chooseAds(on),
      })}
      ${this.#outcome('ads')}
      <section class="card">
        <h3>${t.held}</h3>
        ${list(t.heldItems)}
        <button class="button small" part="button" @click=${this.#download}>
          ${icon('M12 4v11M7 11l5 5 5-5M5 20h14')}
          ${this.isBusy && this.last === 'download' ? t.downloading : t.download}
        </button>
        ${this.#outcome('download', t.downloaded)}
      </section>
      ${consent.termsAccepted ? this.#withdrawal() : nothing}
      ${this.#outcome('withdraw', t.withdrawn)}
      <button class="button small danger" part="button" @click=${() => this.#showErasure(true)}>
        ${t.erase}
      </button>
      ${playerIdLine(shared, playerId)}`;
  }

  #withdrawal(): TemplateResult {
    const { t } = this.#locale;
    return html`<section class="card">
      <small>${t.withdrawDetail}</small>
      <button class="button small" part="button" @click=${this.#withdraw}>${t.withdraw}</button>
    </section>`;
  }

  #confirmation(): TemplateResult {
    const locale = this.#locale;
    const { t } = locale;
    const { balances, pix, standing } = this.me;
    const consequences = [t.lostBalance(locale.number(balances.vira)), ...t.lost];
    if (pix.order && isOpen(pix.order)) consequences.push(t.pendingPix);
    if (standing.signedIn) consequences.push(t.signedIn);
    return html`<h3 class="centred" tabindex="-1">${t.eraseTitle}</h3>
      <section class="card">${list(consequences)}<small>${t.kept}</small></section>
      ${choice({
        id: 'erase',
        name: t.understand,
        detail: t.understandDetail,
        status: t.understandStatus(this.understands),
        checked: this.understands,
        disabled: false,
        change: (on) => (this.understands = on),
      })}
      ${this.#outcome('erase')}
      <button
        class="button danger"
        part="button"
        ?disabled=${!this.understands}
        @click=${this.#erase}
      >
        ${t.eraseForGood}
      </button>
      <button class="button" part="button" @click=${() => this.#showErasure(false)}>
        ${t.keep}
      </button>`;
  }

  #outcome(of: typeof this.last, success?: string): TemplateResult | typeof nothing {
    if (this.last !== of || this.isBusy) return nothing;
    if (this.problem)
      return this.renderProblem({ ...this.#shared.t.problems, ...this.#locale.t.problems });
    return success ? html`<p class="success" role="status">${success}</p>` : nothing;
  }

  #showErasure(isErasing: boolean): void {
    this.isErasing = isErasing;
    this.understands = false;
    this.last = undefined;
  }

  /** One thing at a time, so that each outcome belongs to its own button. */
  #begin(action: typeof this.last): boolean {
    if (!this.isBusy) this.last = action;
    this.requestUpdate();
    return !this.isBusy;
  }

  async #chooseAds(adsPersonalized: boolean): Promise<void> {
    if (!this.#begin('ads')) return;
    this.pendingAds = adsPersonalized;
    const reply = await this.run({
      type: 'consent.ads',
      adsPersonalized,
      locale: this.#locale.language,
    });
    this.pendingAds = undefined;
    if (reply) trackConsent(this.account.game, { name: 'consent_ads', adsPersonalized });
  }

  async #withdraw(): Promise<void> {
    if (!this.#begin('withdraw')) return;
    if (await this.run({ type: 'consent.withdraw', locale: this.#locale.language })) {
      trackConsent(this.account.game, { name: 'consent_withdraw' });
      moveFocus(this.start);
    }
  }

  async #download(): Promise<void> {
    if (!this.#begin('download')) return;
    this.isBusy = true;
    const data = await this.account.game.client.exportData();
    this.isBusy = false;
    this.problem = data.ok ? undefined : data.error;
    if (!data.ok) return;
    this.#releaseFile();
    const file = new Blob([JSON.stringify(data.value, null, 2)], { type: 'application/json' });
    this.#fileUrl = URL.createObjectURL(file);
    const link = { href: this.#fileUrl, download: this.#locale.t.fileName };
    Object.assign(document.createElement('a'), link).click();
  }

  async #erase(): Promise<void> {
    if (!this.#begin('erase')) return;
    const { client } = this.account.game;
    client.transport.store.delete(leaderboardCacheKey(client));
    // The player's socket usually brings the news first, and the game has then closed this screen.
    if ((await this.run({ type: 'privacy.erase' })) && this.isConnected)
      this.account.game.startAfresh();
  }

  #releaseFile(): void {
    if (this.#fileUrl) URL.revokeObjectURL(this.#fileUrl);
    this.#fileUrl = undefined;
  }
}

define('vira-privacy', PrivacyScreen);
