import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { OBSTACLES, wordsOf, type Item } from '../../../party/catalogue/rules/item.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { AccountScreen } from '../screen.ts';
import { catalogueStyles, rewardStyles } from './catalogue.styles.ts';
import { pictureOf } from './picture.ts';
import './requests.ts';
import { strings } from './strings.ts';

const TABS = ['shelf', 'requests'] as const;
/** Stock is mentioned from here down. */
const FEW = 5;

/** The partner's rewards, which anyone may browse, and the player's own requests. */
export default class CatalogueScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, rewardStyles, catalogueStyles];

  readonly heading = { key: 'account.catalogue.heading', 'pt-BR': 'Resgates', en: 'Rewards' };
  readonly #locale = new Locale(this, strings);

  @state() private items?: Item[] | 'failed';
  @state() private tab: (typeof TABS)[number] = 'shelf';
  /** The item that waits for a confirmation. */
  @state() private chosen?: Item;
  @state() private fresh?: string;

  protected override willUpdate(): void {
    if (!this.hasUpdated) void this.#load();
  }

  protected override updated(changed: PropertyValues): void {
    // The button that was pressed has left the screen.
    if (changed.has('chosen') && (this.chosen ?? changed.get('chosen'))) {
      moveFocus(this.renderRoot.querySelector<HTMLElement>('.confirmation, [aria-pressed=true]'));
    }
  }

  protected override render(): TemplateResult {
    if (this.chosen) return this.#renderConfirmation(this.chosen);
    const { t } = this.#locale;
    const { standing, catalogue } = this.me;
    const show = (tab: typeof this.tab): void => {
      this.tab = tab;
      this.problem = this.fresh = undefined;
      if (tab === 'shelf') void this.#load();
    };
    return html`<div class="tabs" ?hidden=${!standing.signedIn}>
        ${TABS.map(
          (tab) =>
            html`<button aria-pressed=${tab === this.tab} @click=${() => show(tab)}>
              ${t.tabs[tab]}
            </button>`,
        )}
      </div>
      ${
        this.tab === 'shelf'
          ? html`${this.#renderPurse()}${this.renderProblem(t.problems)}${this.#renderShelf()}`
          : html`<vira-requests
              .client=${this.account.game.client}
              .summary=${catalogue}
              .fresh=${this.fresh}
            ></vira-requests>`
      }`;
  }

  #renderPurse(): TemplateResult {
    const { t } = this.#locale;
    const { earned, debt, standing, profile } = this.me;
    const signIn = (): void => this.account.game.emit('vira-login-request', null);
    return html`<div class="purse">
        <p class="figure">${t.earned}${this.#price(earned)}</p>
        <small>${t.howToEarn}</small>
      </div>
      ${debt > 0 ? html`<p class="problem">${this.common.t.problems.in_debt}</p>` : nothing}
      ${
        standing.signedIn
          ? nothing
          : html`<div class="row">
              <p class="grow">${profile.canSignIn ? t.signInFirst : t.noSignIn}</p>
              <button
                class="button primary small"
                part="button primary-button"
                ?hidden=${!profile.canSignIn}
                @click=${signIn}
              >
                ${t.signIn}
              </button>
            </div>`
      }`;
  }

  #renderShelf(): TemplateResult {
    const { t } = this.#locale;
    const { items } = this;
    if (items === 'failed') {
      return html`<p class="problem" role="alert">${t.failed}</p>
        <button class="button" part="button" @click=${this.#load}>${t.retry}</button>`;
    }
    if (!items?.length) {
      return html`<p class="card centred" role="status">${items ? t.noItems : t.loading}</p>`;
    }
    return html`<ul tabindex="0" aria-label=${t.tabs.shelf}>
      ${items.map(
        (item) =>
          html`<li class="card reward">
            ${pictureOf(item.id, item.kind)}${this.#describe(item)}
            <div class="deal">${this.#price(item.price)}${this.#renderAction(item)}</div>
          </li>`,
      )}
    </ul>`;
  }

  #renderAction(item: Item): TemplateResult | typeof nothing {
    const locale = this.#locale;
    const { t, language } = locale;
    const { earned, debt, standing } = this.me;
    if (item.stock === 0) return html`<span class="tag scarce">${t.soldOut}</span>`;
    if (earned < item.price) {
      return html`<div class="goal">
        <small>${t.missing(locale.number(item.price - earned))}</small>
        <div class="track"><div .style=${`scale:${earned / item.price} 1`}></div></div>
      </div>`;
    }
    if (!standing.signedIn || debt > 0) return nothing;
    return html`<button
      class="button small"
      part="button"
      aria-label="${t.redeem}: ${wordsOf(item.name, language)}"
      @click=${() => this.#choose(item)}
    >
      ${t.redeem}
    </button>`;
  }

  #renderConfirmation(item: Item): TemplateResult {
    const locale = this.#locale;
    const { t } = locale;
    const left = this.me.earned - item.price;
    const cancel = (): void => (this.chosen = this.problem = undefined);
    return html`<div class="card centred confirmation" tabindex="-1">
        ${pictureOf(item.id, item.kind)}${this.#describe(item)}${this.#price(item.price)}
        <p>${t.delivery[item.kind]}</p>
        <small ?hidden=${left < 0}>${t.after(locale.number(left))}</small>
      </div>
      ${this.renderProblem(t.problems)}
      <button
        class="button primary"
        part="button primary-button"
        ?disabled=${this.isBusy}
        @click=${() => this.#redeem(item)}
      >
        ${t.confirm}
      </button>
      <button class="link" ?disabled=${this.isBusy} @click=${cancel}>${t.cancel}</button>`;
  }

  #describe({ name, description, sample, stock }: Item): TemplateResult {
    const { t, language } = this.#locale;
    return html`<div class="grow">
      <h3>${wordsOf(name, language)}</h3>
      ${description ? html`<small>${wordsOf(description, language)}</small>` : nothing}
      ${sample ? html`<span class="tag">${t.sample}</span>` : nothing}
      ${stock > 0 && stock <= FEW ? html`<span class="tag scarce">${t.few(stock)}</span>` : nothing}
    </div>`;
  }

  #price(amount: number): TemplateResult {
    return html`<span class="price figure">${coin}${this.#locale.number(amount)}</span>`;
  }

  async #load(): Promise<void> {
    if (this.items === 'failed') this.items = undefined;
    const { client } = this.account.game;
    const reply = await client.get<{ items: Item[] }>(`/api/catalogue?partner=${client.partner}`);
    this.items = reply.ok ? reply.value.items : 'failed';
  }

  async #choose(item: Item): Promise<void> {
    this.problem = undefined;
    if (await this.account.require('consent')) this.chosen = item;
  }

  async #redeem({ id, price }: Item): Promise<void> {
    const reply = await this.run({ type: 'catalogue.redeem', item: id, price });
    if (reply) {
      this.fresh = reply.result.id;
      this.tab = 'requests';
      this.chosen = undefined;
    } else if (OBSTACLES.some((code) => code === this.problem?.code)) {
      this.chosen = undefined;
      await this.#load();
    }
  }
}

define('vira-catalogue', CatalogueScreen);
