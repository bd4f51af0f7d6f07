import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Queue } from '../../party/arena/rules/config.ts';
import type { LobbyIntent } from '../../party/arena/rules/intents.ts';
import type { MatchView } from '../../party/arena/rules/view.ts';
import { AccountController } from '../account/account-controller.ts';
import { legalLinks } from '../account/consent/legal-links.ts';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import { GameElement } from '../core/game-element.ts';
import { Locale } from '../core/locale.ts';
import { Sound } from '../core/sound.ts';
import { buttonStyles, themeStyles } from '../core/theme.styles.ts';
import { Journey } from './journey.ts';
import type { CardPlay } from './match/choice.ts';
import { styles } from './penalty-arena.styles.ts';
import { SOUNDS } from './sounds.ts';
import { STRINGS } from './strings.ts';

/**
 * Vira Arena: a penalty shoot-out played with cards, against another player or a bot.
 *
 * @tag penalty-arena
 * @attr host - The server's address. By default, where the script came from.
 * @attr partner - The partner's id. By default, `demo`.
 * @attr lang - `pt-BR` (the default) or `en`.
 * @attr token - A JWT that the partner signed for its player. Removing it signs out.
 * @fires arena-kick - Both cards are face up: `{matchId, turn, kicker, kick, defence, goals, score}`.
 * @fires arena-end - The match is over: `{matchId, score: {you, opponent}}`.
 * @fires vira-ready - The first screen is drawn.
 * @fires vira-error - Something was refused, or the server is out of reach: `{code, message}`.
 * @fires vira-login-request - The player asked to sign in.
 * @fires vira-token-expiring - Set a fresh `token`. A match goes on either way.
 * @cssprop --vira-height - By default, the height of the screen, from 520 to 760 px.
 */
export class PenaltyArena extends GameElement {
  static override styles = [baseStyles, rootStyles, themeStyles, buttonStyles, styles];

  readonly #account = new AccountController(this);
  readonly #journey = new Journey(this.#account);
  readonly #locale = new Locale(this, STRINGS);
  readonly #sound = new Sound(this);

  protected begin(): void {
    this.#account.begin();
    this.#journey.begin();
  }

  protected renderGame(): TemplateResult {
    const { view, matchId, link, wait } = this.#journey;
    // Nothing is offered against a clock, or one that may start at any moment.
    const isAtLeisure = view ? view.outcome !== null : !wait;
    const isReplaced = link.problem?.code === 'replaced';
    return html`
      ${view ? keyed(matchId, this.#match(view)) : this.#lobby()}
      ${isAtLeisure ? this.#account.render() : nothing}
      ${
        isReplaced
          ? this.#seatTaken()
          : html`<vira-connection
              .status=${link.status}
              .problem=${link.problem}
              @retry=${() => link.retry()}
            ></vira-connection>`
      }
    `;
  }

  #lobby(): TemplateResult {
    return html`<arena-lobby
      .wait=${this.#journey.wait}
      .balance=${this.#account.me?.balances.vira}
      .links=${legalLinks(this)}
      .queue=${this.#journey.queue}
      @open-wallet=${() => this.#account.open('wallet')}
      @queue-pick=${({ detail }: CustomEvent<Queue>) => this.#journey.choose(detail)}
      @seek=${this.#seek}
      @go-home=${() => this.#journey.goHome()}
    ></arena-lobby>`;
  }

  #seek({ detail }: CustomEvent<LobbyIntent['opponent']>): void {
    this.#sound.play(SOUNDS.pick);
    this.#journey.seek(detail);
  }

  #match(view: MatchView): TemplateResult {
    const journey = this.#journey;
    return html`<arena-match
      .view=${view}
      .sent=${journey.sent}
      .matchId=${journey.matchId}
      .nickname=${journey.rivalNickname}
      .purse=${this.#account.me}
      .refusal=${journey.vipRefusal}
      .offline=${journey.link.status !== 'open'}
      .time=${journey.time}
      @card-play=${({ detail }: CustomEvent<CardPlay>) => journey.play(detail)}
      @auto-use=${({ detail }: CustomEvent<boolean>) => journey.setAutoUse(detail)}
      @open-boxes=${() => this.#account.open('boxes')}
      @resign=${() => journey.resign()}
      @play-again=${() => journey.playAgain()}
      @go-home=${() => journey.goHome()}
    ></arena-match>`;
  }

  #seatTaken(): TemplateResult {
    const { t } = this.#locale;
    const journey = this.#journey;
    return html`<vira-dialog heading=${t.seatTaken}>
      <p>${t.seatTakenHint}</p>
      <button class="button primary" @click=${() => journey.link.retry()}>${t.playHere}</button>
      <button class="button" @click=${() => journey.goHome()}>${t.home}</button>
    </vira-dialog>`;
  }
}
