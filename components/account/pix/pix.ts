import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { readCpf, readEmail, type Payer } from '../../../party/payments/rules/payer.ts';
import type { OrderView, Pack } from '../../../party/payments/rules/purchases.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { AccountScreen } from '../screen.ts';
import { readAmount } from './amount.ts';
import { field } from './field.ts';
import { renderEnding, renderReceipt } from './outcome.ts';
import { renderChoice, renderLimit, renderPacks } from './packs.ts';
import { pixStyles } from './pix.styles.ts';
import './slip.ts';
import { strings } from './strings.ts';

/** Buying $VIRA. The server holds the order and its receipt, so any tab shows the same step. */
export default class PixScreen extends AccountScreen {
  static override readonly sells = true;
  static override styles = [AccountScreen.styles, pixStyles];

  readonly heading = { key: 'account.pix.heading', 'pt-BR': 'Recarga Pix', en: 'Pix top-up' };

  /** The $VIRA that a purchase is short of, if that is why the player is here. */
  lacking = 0;

  /** A form that is open: the limit's, or the payer's for this pack. */
  @state() private form?: 'limit' | Pack;

  readonly #locale = new Locale(this, strings);
  #shownStep?: string;

  get #step(): string {
    const { unseen, order } = this.me.pix;
    const form = typeof this.form === 'object' ? 'payer' : this.form;
    return unseen[0]?.orderId ?? (order ? order.orderId + order.status : (form ?? 'packs'));
  }

  /** The button that was pressed is gone with its step, and so is what went wrong there. */
  protected override willUpdate(): void {
    if (this.#step !== this.#shownStep) this.problem = undefined;
  }

  protected override updated(): void {
    const isNew = this.#shownStep !== undefined && this.#step !== this.#shownStep;
    this.#shownStep = this.#step;
    const first = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    if (isNew) moveFocus(first('input') ?? first('.step'));
  }

  protected override render(): unknown {
    const body = html`<div class="step" tabindex="-1">${this.#renderStep()}</div>`;
    return keyed(this.#step, body);
  }

  #renderStep(): TemplateResult {
    const [locale, { form }] = [this.#locale, this];
    const { pix, balances } = this.me;
    const [receipt] = pix.unseen;
    if (receipt) {
      return html`${renderReceipt(locale, receipt, balances.vira)} ${this.#problem}
        <button
          class="button primary"
          part="button primary-button"
          ?disabled=${this.isBusy}
          @click=${() => this.#finish(receipt.orderId)}
        >
          ${locale.t.done}
        </button>`;
    }
    if (pix.order) return this.#renderOrder(pix.order);
    if (!this.me.switches.pix)
      return html`<p class="card centred">${this.common.t.problems.feature_off}</p>`;
    if (form) return form === 'limit' ? this.#renderLimitForm() : this.#renderPayerForm(form);
    const purpose = html`<p class="card centred">
      ${locale.t.lacking(locale.number(this.lacking))}
    </p>`;
    return html`${this.lacking > 0 ? purpose : nothing}
    ${renderPacks(locale, pix.packs, this.isBusy, (pack) => void this.#pick(pack))} ${this.#problem}
    ${renderLimit(locale, pix, () => (this.form = 'limit'))}`;
  }

  #renderOrder({ orderId, pack, status, code = '', expiresAt, isTest }: OrderView): TemplateResult {
    const locale = this.#locale;
    const { t } = locale;
    const send = (type: 'pix.cancel' | 'pix.simulate' | 'pix.acknowledge') => () =>
      this.run({ type, orderId });
    if (status !== 'creating' && status !== 'pending' && status !== 'paid') {
      return html`${renderEnding(locale, status, orderId)} ${this.#problem}
        <button
          class="button primary"
          part="button primary-button"
          ?disabled=${this.isBusy}
          @click=${send('pix.acknowledge')}
        >
          ${t.again}
        </button>`;
    }
    const slip = html`<vira-pix-slip
      .account=${this.account}
      .code=${code}
      .expiresAt=${expiresAt}
    ></vira-pix-slip>`;
    const waiting = html`<div class="outcome" role="status">
      ${coin}
      <h3>${t.creating}</h3>
    </div>`;
    const test = html`<div class="test centred">
      <b>${t.test}</b>
      <button class="button small" part="button" @click=${send('pix.simulate')}>
        ${t.simulate}
      </button>
    </div>`;
    return html`${this.#problem} ${renderChoice(locale, pack)} ${code ? slip : waiting}
      ${isTest ? test : nothing}
      <button class="link" @click=${send('pix.cancel')}>${t.cancel}</button>`;
  }

  #renderPayerForm({ id, ...picked }: Pack): TemplateResult {
    // If its price changes meanwhile, the new one is what the player sees and sends.
    const pack = this.me.pix.packs.find((it) => it.id === id) ?? { id, ...picked };
    const t = this.#locale.t.payer;
    const { needs } = this.me.pix;
    const submit = (): void => this.#submitPayer(pack);
    const fault = this.problem?.code;
    return html`${renderChoice(this.#locale, pack)}
      <p class="centred">${t.why}</p>
      ${needs.email ? field('email', t.email, { submit, fault }) : nothing}
      ${needs.cpf ? field('cpf', t.cpf, { submit, fault }) : nothing} ${this.#problem}
      <button
        class="button primary"
        part="button primary-button"
        ?disabled=${this.isBusy}
        @click=${submit}
      >
        ${t.submit}
      </button>
      <button class="link" @click=${() => (this.form = undefined)}>${t.back}</button>`;
  }

  #renderLimitForm(): TemplateResult {
    const t = this.#locale.t.limit;
    const { limit } = this.me.pix;
    const submit = (): void => void this.#setLimit(readAmount(this.#typed('limit') ?? ''));
    const value = limit === null ? '' : this.#locale.number(limit / 100);
    const remove = html`<button class="button" part="button" @click=${() => this.#setLimit(null)}>
      ${t.remove}
    </button>`;
    return html`<h3 class="centred">${t.title}</h3>
      <p class="centred">${t.why}</p>
      ${field('limit', t.label, { submit, fault: this.problem?.code, value })} ${this.#problem}
      <button
        class="button primary"
        part="button primary-button"
        ?disabled=${this.isBusy}
        @click=${submit}
      >
        ${t.save}
      </button>
      ${limit === null ? nothing : remove}
      <button class="link" @click=${() => (this.form = undefined)}>${t.back}</button>`;
  }

  get #problem(): TemplateResult | typeof nothing {
    return this.renderProblem(this.#locale.t.problems);
  }

  async #pick(pack: Pack): Promise<void> {
    const { account } = this;
    const { limit, spent } = this.me.pix;
    if (limit !== null && spent + pack.centavos > limit) return this.#object('limit_reached');
    if (!(await account.require('consent')) || !(await account.require('recovery'))) return;
    // While another screen covered this one, `me` stood still, and the player may have signed in.
    await account.game.updateComplete;
    const { needs } = this.me.pix;
    if (needs.email || needs.cpf) this.form = pack;
    else await this.#order(pack, {});
  }

  #submitPayer(pack: Pack): void {
    const [email, cpf] = [this.#typed('email'), this.#typed('cpf')];
    if (email !== undefined && !readEmail(email)) this.#object('invalid_email');
    else if (cpf !== undefined && !readCpf(cpf)) this.#object('invalid_cpf');
    else void this.#order(pack, { email, cpf });
  }

  async #order({ id, centavos, vira }: Pack, payer: Partial<Payer>): Promise<void> {
    if (await this.run({ type: 'pix.order', pack: id, centavos, vira, ...payer }))
      this.form = undefined;
  }

  async #setLimit(centavos: number | null | undefined): Promise<void> {
    if (centavos === undefined) this.#object('invalid_limit');
    else if (await this.run({ type: 'pix.limit', centavos })) this.form = undefined;
  }

  async #finish(orderId: string): Promise<void> {
    const pix = (await this.run({ type: 'pix.acknowledge', orderId }))?.me.pix;
    if (pix?.unseen.length === 0 && !pix.order && this.isConnected) this.account.back();
  }

  #typed(name: string): string | undefined {
    return this.renderRoot.querySelector<HTMLInputElement>(`[name=${name}]`)?.value;
  }

  #object(code: string): void {
    this.problem = { code, message: 'Refused before it was sent.' };
  }
}

define('vira-pix', PixScreen);
