import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { AccountScreen } from '../screen.ts';
import { strings } from './strings.ts';
import { walletStyles } from './wallet.styles.ts';

/** Each screen with its icon. */
const SHORTCUTS = [
  ['shop', 'M8 4h11v15H8ZM5 7v14h10'],
  ['boxes', 'M4 9h16v4H4ZM6 13v7h12v-7M12 9v11M12 9C7 9 7 3 10 4c2 1 2 5 2 5s0-4 2-5c3-1 3 5-2 5'],
  ['catalogue', 'M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4ZM14 11v2'],
  ['statement', 'M6 3h12v18l-3-2-3 2-3-2-3 2ZM10 8h4M10 13h4'],
  ['profile', 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21c1-7 15-7 16 0'],
  ['privacy', 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15ZM9 11l2 3 4-5'],
] as const;

/** The balance, and the way to every other account screen. */
export default class WalletScreen extends AccountScreen {
  static override readonly sells = true;
  static override styles = [AccountScreen.styles, walletStyles];

  readonly heading = { key: 'account.wallet.heading', 'pt-BR': 'Carteira', en: 'Wallet' };
  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const locale = this.#locale;
    const { t } = locale;
    const { balances, earned, debt, switches } = this.me;
    const isShown: Partial<Record<string, boolean>> = {
      shop: switches.shop && switches.arena,
      catalogue: switches.catalogue || this.me.catalogue.open.length > 0,
    };
    return html`<div class="balance" role="status">
        <p class="price">${coin}${locale.number(balances.vira)}</p>
        ${earned > 0 ? html`<small>${t.earned(locale.number(earned))}</small>` : nothing}
      </div>
      ${debt > 0 ? html`<p class="problem">${t.debt(locale.number(debt))}</p>` : nothing}
      <button
        class="button primary"
        part="button primary-button"
        ?hidden=${!switches.pix}
        @click=${() => this.account.open('pix')}
      >
        ${t.buy}
      </button>
      <ul>
        ${SHORTCUTS.filter(([name]) => isShown[name] ?? true).map(
          ([name, path]) =>
            html`<li>
              <button class="button" part="button" @click=${() => this.account.open(name)}>
                ${icon(path)}${t.shortcuts[name]}
              </button>
            </li>`,
        )}
      </ul>`;
  }
}

define('vira-wallet', WalletScreen);
