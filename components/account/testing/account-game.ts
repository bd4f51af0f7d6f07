import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { baseStyles, rootStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { GameElement } from '../../core/game-element.ts';
import { buttonStyles, themeStyles } from '../../core/theme.styles.ts';
import { AccountController } from '../account-controller.ts';
import '../balance.ts';
import type { ScreenName } from '../screens.ts';

/** A game with nothing but an account, for the tests and stories of its screens. */
export class AccountGame extends GameElement {
  static override styles = [
    baseStyles,
    rootStyles,
    themeStyles,
    buttonStyles,
    css`
      vira-balance {
        margin: 8px;
      }
    `,
  ];

  /** Opened at the start. */
  @property() screen?: ScreenName;

  readonly account = new AccountController(this);

  protected override begin(): void {
    this.account.begin();
    if (this.client.hasSession) this.account.follow();
    if (this.screen && !this.hasUpdated) this.account.open(this.screen);
  }

  protected override renderGame(): TemplateResult {
    const { account } = this;
    return html`<vira-balance
        .value=${account.me?.balances.vira}
        @open-wallet=${() => account.open('wallet')}
      ></vira-balance>
      ${account.render()}`;
  }
}

define('account-game', AccountGame);
