import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { InviteWaiting } from '../../../party/arena/protocol.ts';
import type { Queue } from '../../../party/arena/rules/config.ts';
import { readCode, spellCode } from '../../../party/platform/rules/spoken-code.ts';
import { copyText, shareLink } from '../../account/clipboard.ts';
import { AccountScreen } from '../../account/screen.ts';
import type { ArcadeClient } from '../../client/index.ts';
import { ball } from '../../core/art/ball.ts';
import { define } from '../../core/define.ts';
import type { GameElement } from '../../core/game-element.ts';
import { Locale } from '../../core/locale.ts';
import { linkTo } from '../../core/fragment.ts';
import { Invitation, type InvitationListener } from './invitation.ts';
import { styles } from './invite.styles.ts';
import { STRINGS } from './strings.ts';

export interface InviteListener extends InvitationListener {
  /** A link opened this screen anew. It may be the maker's own, so nothing is cancelled. */
  isSuperseded(): boolean;
}

/** Playing a friend: making an invitation, typing a code, and the wait for the other side. */
export default class InviteScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, styles];

  readonly heading = { key: 'arena.invite.heading', 'pt-BR': 'Chamar amigo', en: 'Play a friend' };

  queue: Queue = 'classic';
  /** From a link, or from before a reload. */
  code?: string;
  /** The code came from a link, or was typed: a maker who does that is told whose it is. */
  wasGiven = false;
  listener?: InviteListener;

  @state() private copying?: 'copied' | 'copyByHand';

  @query('input') private field?: HTMLInputElement;

  readonly #locale = new Locale(this, STRINGS);
  readonly #invitation = new Invitation(this, {
    remember: (code) => this.listener?.remember(code),
    enter: (matchId) => this.listener?.enter(matchId),
  });

  get client(): ArcadeClient {
    return this.account.game.client;
  }

  readonly emit: GameElement['emit'] = (name, detail) => this.account.game.emit(name, detail);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // When the whole game leaves the page, its player may yet come back to the invitation.
    if (!this.account.game.isConnected) return;
    if (this.listener?.isSuperseded()) this.#invitation.reset();
    else this.#invitation.abandon();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated && this.code !== undefined) this.#invitation.follow(this.code);
    this.problem = this.#invitation.problem;
  }

  protected override render(): TemplateResult {
    const { code, waiting, link, isUnderWay } = this.#invitation;
    if (!isUnderWay) return this.#choices();
    return html`
      <vira-connection inline .status=${link.status} @retry=${() => link.retry()}></vira-connection>
      ${
        code && waiting
          ? this.#wait(code, waiting)
          : html`<h3 class="waiting" role="status">${this.#locale.t.connecting}</h3>`
      }
    `;
  }

  #choices(): TemplateResult {
    const { t } = this.#locale;
    const side = html`<svg viewBox="-17 -17 34 34">${ball()}</svg>`;
    return html`
      ${
        this.problem
          ? this.renderProblem(t.problems)
          : html`<div class="duel" aria-hidden="true">${side}×${side}</div>`
      }
      <p>${t.pitch}</p>
      <button class="button primary" part="button primary-button" @click=${this.#make}>
        ${t.make}
      </button>
      <div class="card field">
        <h3>${t.or}</h3>
        <div class="line">
          <input
            class="typed"
            aria-label=${t.code}
            placeholder="····-····"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            .value=${this.code ?? ''}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#join()}
          />
          <button class="button" part="button" @click=${this.#join}>${t.join}</button>
        </div>
      </div>
    `;
  }

  #wait(code: string, { role, queue }: InviteWaiting): TemplateResult {
    const { t } = this.#locale;
    const isMaker = role === 'maker';
    return html`
      ${isMaker && this.wasGiven ? html`<p class="success" role="alert">${t.own}</p>` : nothing}
      <p class="ticket"><small>${t.queues[queue]}</small> <b>${spellCode(code)}</b></p>
      ${isMaker ? this.#sharing(spellCode(code)) : nothing}
      <div role="status">
        <h3 class="waiting">${t.waiting[role]}</h3>
        <small>${t.hints[role]}</small>
      </div>
    `;
  }

  #sharing(code: string): TemplateResult {
    const { t } = this.#locale;
    const url = linkTo(this.account.game, { kind: 'invite', id: code });
    const copy = async (): Promise<void> => {
      this.copying = (await copyText(url, this.field)) ? 'copied' : 'copyByHand';
    };
    const share = (): Promise<void> => shareLink({ text: t.message(code), url }, copy);
    const canShare = 'share' in navigator;
    return html`
      <div class="field"><input readonly aria-label=${t.link} .value=${url} /></div>
      <div class="line">
        <button
          class="button ${canShare ? '' : 'primary'}"
          part="button ${canShare ? '' : 'primary-button'}"
          @click=${copy}
        >
          ${t.copy}
        </button>
        <button
          class="button primary"
          part="button primary-button"
          ?hidden=${!canShare}
          @click=${share}
        >
          ${t.share}
        </button>
      </div>
      <p role="status">${this.copying ? t[this.copying] : nothing}</p>
    `;
  }

  #make(): void {
    this.wasGiven = false;
    this.code = this.copying = undefined;
    this.#invitation.make(this.queue);
  }

  /** A whole link, pasted in, will do too. */
  #join(): void {
    const typed = this.field?.value.split('vira-invite=').at(-1) ?? '';
    const code = readCode(typed);
    this.wasGiven = true;
    this.code = code ? spellCode(code) : typed;
    this.#invitation.follow(typed);
  }
}

define('arena-invite', InviteScreen);
