import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Problem } from '../../party/platform/rules/result.ts';
import type { Command, CommandReply, Me } from '../../party/player/protocol.ts';
import { baseStyles } from '../core/base.styles.ts';
import { InnerElement } from '../core/inner-element.ts';
import { Locale, type Phrase } from '../core/locale.ts';
import { buttonStyles } from '../core/theme.styles.ts';
import type { Account } from './account.ts';
import { PriceWatch } from './price-watch.ts';
import { screenStyles } from './screen.styles.ts';
import { accountStrings } from './strings.ts';

export type ScreenClass = new () => AccountScreen;

/** The body of one account dialog. It is only shown once `me` is known, and `me` stays live. */
export abstract class AccountScreen extends InnerElement {
  static override styles: CSSResultGroup = [baseStyles, buttonStyles, screenStyles];

  /** It shows prices or what can be switched off, which are kept fresh while it is open. */
  static readonly sells: boolean = false;

  abstract readonly heading: Phrase;

  /** In pixels, where the game has the room. */
  readonly dialogWidth: number = 440;

  @property({ attribute: false }) account!: Account;
  @property({ attribute: false }) me!: Me;

  /** While a command is on its way. */
  @state() protected isBusy = false;
  @state() protected problem?: Problem;

  protected readonly common = new Locale(this, accountStrings);

  constructor() {
    super();
    if (new.target.sells) new PriceWatch(this);
  }

  /** Sends one command at a time, so a double tap buys once. A refusal becomes `problem`. */
  protected async run<C extends Command>(command: C): Promise<CommandReply<C['type']> | undefined> {
    if (this.isBusy) return undefined;
    this.isBusy = true;
    this.problem = undefined;
    const reply = await this.account.command(command);
    this.isBusy = false;
    if (reply.ok) return reply.value;
    this.problem = reply.error;
    return undefined;
  }

  /** The last problem in the player's words: from the screen's `own`, or those that all share. */
  protected renderProblem(own: Record<string, string> = {}): TemplateResult | typeof nothing {
    if (!this.problem) return nothing;
    const { code } = this.problem;
    const { problems, unknownProblem } = this.common.t;
    const words: Record<string, string> = { ...problems, ...own };
    return html`<p class="problem" role="alert">${words[code] ?? unknownProblem(code)}</p>`;
  }
}
