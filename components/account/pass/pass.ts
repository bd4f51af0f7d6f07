import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { slotOf } from '../../../party/cosmetics/rules/wardrobe.ts';
import { isBox, type Reward } from '../../../party/pass/rules/pass.ts';
import type { Offer } from '../../../party/pass/rules/progress.ts';
import type { PassCommand } from '../../../party/pass/rules/slice.ts';
import type { PassView } from '../../../party/pass/rules/view.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { tileStyles } from '../locker/tile.styles.ts';
import { AccountScreen } from '../screen.ts';
import type { ScreenName } from '../screens.ts';
import { banner } from './banner.ts';
import { passStyles } from './pass.styles.ts';
import { rewardName, rewardPicture, type PassTheme } from './reward.ts';
import { strings, type Strings } from './strings.ts';
import { tracks } from './tracks.ts';

/** One game's season pass: progress, both tracks, claiming, and buying the paid track. */
export default class PassScreen extends AccountScreen {
  static override readonly sells = true;
  static override styles = [AccountScreen.styles, tileStyles, passStyles];

  readonly heading = { key: 'account.pass.heading', 'pt-BR': 'Passe', en: 'Season pass' };
  readonly #locale = new Locale(this, strings);

  @property() game = 'arena';
  @property({ attribute: false }) theme?: PassTheme;

  @state() private isConfirming = false;
  @state() private received: Reward[] = [];

  get #words(): Strings {
    return { ...this.#locale.t, ...(this.theme && this.#locale.of(this.theme.words)) };
  }

  get #pictureOf(): PassTheme['pictureOf'] {
    return this.theme?.pictureOf ?? rewardPicture;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A list forgets its scroll while another screen covers it.
    void this.updateComplete.then(() => requestAnimationFrame(() => this.#scrollToProgress()));
  }

  protected override render(): TemplateResult {
    const t = this.#words;
    const pass = this.me.pass.games[this.game];
    if (!pass) return html`<p class="centred">${t.none}</p>`;
    return html`${banner(pass, this.account.now(), this.#locale)}
      ${tracks({
        pass,
        t,
        worthOf: (offer) => this.#worthOf(offer, pass),
        nameOf: (reward) => this.#nameOf([reward]),
        pictureOf: this.#pictureOf,
        claim: ({ tier, track }) =>
          void this.#claim({
            type: 'pass.claim',
            game: this.game,
            season: pass.season,
            tier,
            track,
          }),
      })}
      <div class="outcome" role="status" tabindex="-1">${this.#receipt(pass)}</div>
      ${this.renderProblem(t.problems)}
      ${this.isConfirming && !pass.isPaid ? this.#confirmation(pass) : this.#actions(pass)}
      <small class="centred">${t.rule(this.#locale.number(pass.duplicateValue))}</small>`;
  }

  #actions({ claimable, leftovers, isPaid, price }: PassView): TemplateResult | typeof nothing {
    const t = this.#words;
    if (isPaid && claimable === 0) return nothing;
    const claimAll = html`<button
      class="button primary"
      part="button primary-button"
      aria-disabled=${this.isBusy}
      @click=${() => this.#claim({ type: 'pass.claim-all', game: this.game })}
    >
      ${t.claimAll(claimable)}
    </button>`;
    const unlock = html`<button
      class="button unlock ${claimable ? '' : 'primary'}"
      part="button ${claimable ? '' : 'primary-button'}"
      @click=${() => this.#confirm(true)}
    >
      ${t.unlock} <span class="price">${coin}${this.#locale.number(price)}</span>
    </button>`;
    return html`${leftovers.length > 0 ? html`<small class="card">${t.leftovers(this.#nameOf(leftovers))}</small>` : nothing}
    ${claimable > 0 ? claimAll : nothing}${isPaid || !this.me.switches.pass ? nothing : unlock}`;
  }

  #confirmation(pass: PassView): TemplateResult {
    const locale = this.#locale;
    const t = this.#words;
    const { vira } = this.me.balances;
    const paid = pass.offers.filter(({ track }) => track === 'paid');
    const ready = paid.filter(({ status }) => status === 'reserved');
    const isShort = vira < pass.price;
    const proceed = ({ detail: taps }: MouseEvent): void => {
      // The second tap of a double one was meant for the button that was here before.
      if (taps > 1) return;
      if (isShort) this.account.open('pix');
      else void this.#buy(pass);
    };
    return html`<div
      class="card confirmation centred"
      role="group"
      aria-label=${t.tracks.paid}
      tabindex="-1"
    >
      <h3>${t.tracks.paid}</h3>
      <p>${t.pitch(paid.length, ready.length)}</p>
      <b>${isShort ? t.short(locale.number(pass.price - vira)) : t.balance(locale.number(vira))}</b>
      <button
        class="button primary"
        part="button primary-button"
        ?hidden=${isShort && !this.me.switches.pix}
        @click=${proceed}
      >
        ${isShort ? t.topUp : t.confirm(locale.number(pass.price))}
      </button>
      <button class="button" part="button" @click=${() => this.#confirm(false)}>${t.cancel}</button>
    </div>`;
  }

  #receipt({ isPaid }: PassView): TemplateResult | typeof nothing {
    const [t, received] = [this.#words, this.received];
    if (this.isConfirming && isPaid) return html`<p class="success centred">${t.unlocked}</p>`;
    if (received.length === 0) return nothing;
    const link = (screen: ScreenName, words: string, test: (asset: string) => unknown): unknown =>
      received.some(({ asset }) => test(asset))
        ? html`<button class="link" @click=${() => this.account.open(screen)}>${words}</button>`
        : nothing;
    return html`<div class="success centred">
      <div class="haul" aria-hidden="true">${received.map(this.#pictureOf)}</div>
      <p>${t.received(this.#nameOf(received))}</p>
      ${link('locker', t.toLocker, slotOf)}${link('boxes', t.toBoxes, isBox)}
    </div>`;
  }

  async #claim(command: Exclude<PassCommand, { type: 'pass.buy' }>): Promise<void> {
    const reply = await this.run(command);
    if (!reply) return;
    this.isConfirming = false;
    this.received = reply.result.rewards;
    await this.#focusOn('.outcome');
    if (command.type === 'pass.claim-all') this.#scrollToProgress();
  }

  async #buy({ season, price }: PassView): Promise<void> {
    const reply = await this.run({ type: 'pass.buy', game: this.game, season, price });
    if (!reply) return;
    await this.#focusOn('.outcome');
    this.#scrollToProgress();
  }

  async #confirm(isConfirming: boolean): Promise<void> {
    this.isConfirming = isConfirming;
    this.received = [];
    this.problem = undefined;
    await this.#focusOn(isConfirming ? '.confirmation' : '.unlock');
  }

  /** The button that was pressed is gone, and would take the focus with it. */
  async #focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** To the first reward that waits, or else to the last tier reached. */
  #scrollToProgress(): void {
    const list = this.renderRoot.querySelector('ol');
    const reached = [...(list?.querySelectorAll<HTMLElement>('.reached') ?? [])];
    const column = reached.find((it) => it.querySelector('.claimable')) ?? reached.at(-1);
    if (list && column) list.scrollLeft = column.offsetLeft - column.offsetWidth / 4;
  }

  #worthOf(offer: Offer, { duplicateValue }: PassView): Reward {
    const isOwned = slotOf(offer.asset) && this.me.items[offer.asset];
    return isOwned ? { asset: 'vira', amount: duplicateValue * offer.amount } : offer;
  }

  #nameOf(rewards: readonly Reward[]): string {
    const locale = this.#locale;
    return new Intl.ListFormat(locale.language).format(
      rewards.map((it) => this.theme?.nameOf(it, locale) ?? rewardName(it, this.me, locale)),
    );
  }
}

define('vira-pass', PassScreen);
