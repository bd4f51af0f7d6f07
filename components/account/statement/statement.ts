import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Me, Statement } from '../../../party/player/protocol.ts';
import type { LedgerEntry } from '../../../party/player/rules/wallet.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { AccountScreen } from '../screen.ts';
import { strings } from './strings.ts';

/** Every change to the $VIRA balance, newest first, a page at a time. */
export default class StatementScreen extends AccountScreen {
  static override styles = [
    AccountScreen.styles,
    css`
      .amount {
        display: grid;
        gap: 2px;
        justify-items: end;
      }
      .figure {
        padding: 2px 9px;
        border-radius: 9px;
        background: var(--_shade-1);
        color: #ffb3c1;
      }
      .figure.credit {
        color: #7dffae;
      }
    `,
  ];

  readonly heading = { key: 'account.statement.heading', 'pt-BR': 'Extrato', en: 'Statement' };
  readonly #locale = new Locale(this, strings);
  #asked = 0;

  @state() private statement?: Statement;

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get('me') as Me | undefined;
    if (changed.has('me') && before?.balances.vira !== this.me.balances.vira) void this.#load();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { statement, problem } = this;
    const more = (): Promise<void> => this.#load(statement?.next);
    const note = statement ? t.empty : t.loading;
    return html`${
      statement?.entries.length
        ? html`<ol tabindex="0" aria-label=${t.entries}>
            ${statement.entries.map((entry) => this.#row(entry))}
          </ol>`
        : html`<p class="card centred" role="status" ?hidden=${Boolean(problem)}>${note}</p>`
    }
    ${this.renderProblem({ offline: t.failed, unavailable: t.failed })}
    ${
      (problem ?? statement?.next)
        ? html`<button class="button" part="button" ?disabled=${this.isBusy} @click=${more}>
            ${problem ? t.retry : t.more}
          </button>`
        : nothing
    }`;
  }

  #row({ at, amount, balance, origin, reason, ref }: LedgerEntry): TemplateResult {
    const locale = this.#locale;
    const { t, language } = locale;
    const when = new Date(at).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short' });
    const what = (reason === 'shop.buy' ? this.common.t.items[ref] : t.reasons[reason]) ?? reason;
    return html`<li class="row">
      <p class="grow"><strong>${what}</strong><small>${when} · ${t.origins[origin]}</small></p>
      <p class="amount">
        <span class="figure ${amount > 0 ? 'credit' : ''}"
          >${amount > 0 ? '+' : '−'}${locale.number(Math.abs(amount))}</span
        >
        <small>${t.balance} ${locale.number(balance)}</small>
      </p>
    </li>`;
  }

  async #load(after?: string): Promise<void> {
    const asked = ++this.#asked;
    this.isBusy = true;
    const reply = await this.account.game.client.statement(after);
    if (asked !== this.#asked) return;
    this.isBusy = false;
    this.problem = reply.ok ? undefined : reply.error;
    if (!reply.ok) return;
    const earlier = after ? (this.statement?.entries ?? []) : [];
    this.statement = { ...reply.value, entries: [...earlier, ...reply.value.entries] };
  }
}

define('vira-statement', StatementScreen);
