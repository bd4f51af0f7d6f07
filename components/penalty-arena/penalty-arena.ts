import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchView } from '../../party/arena/rules/view.ts';
import { AccountController } from '../account/account-controller.ts';
import { legalLinks } from '../account/consent/legal-links.ts';
import { textOf } from '../core/attribute.ts';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import { Locale } from '../core/locale.ts';
import { RequestController } from '../core/request-controller.ts';
import { Sound } from '../core/sound.ts';
import { buttonStyles, themeStyles } from '../core/theme.styles.ts';
import { ThemedElement } from '../core/themed-element.ts';
import { download } from './download.ts';
import { linkTo } from '../core/fragment.ts';
import { Guide } from './guide.ts';
import { Journey } from './journey.ts';
import type { Opponent, Place } from './lobby/lobby.ts';
import type { CardPlay } from './match/choice.ts';
import { styles } from './penalty-arena.styles.ts';
import { SOUNDS } from './sounds.ts';
import { STRINGS } from './strings.ts';
import { firstMatchTutorial } from './tutorial/first-match.ts';

/**
 * Vira Arena: a penalty shoot-out played with cards, against another player or a bot.
 *
 * @tag penalty-arena
 * @attr host - The server's address. By default, where the script came from.
 * @attr partner - The partner's id. By default, `demo`.
 * @attr lang - `pt-BR` (the default) or `en`.
 * @attr token - A JWT that the partner signed for its player. Removing it signs out.
 * @attr logo - The address of the partner's logo, which the first screens show.
 * @attr logo-alt - What a screen reader says for `logo`.
 * @attr currency - Replaces "$VIRA" wherever a player reads it. At most 16 characters.
 * @attr strings - Replaces any string, by key: JSON, or an object as a property.
 * @attr match - A match's id, to watch it live or replay it.
 * @attr share-url - The page that shared links lead to. By default, this one.
 * @fires arena-kick - Both cards are face up: `{matchId, turn, kicker, kick, defence, goals, score}`.
 * @fires arena-end - The match is over: `{matchId, score: {you, opponent}}`.
 * @fires vira-ready - The first screen is drawn.
 * @fires vira-error - Something was refused, or the server is out of reach: `{code, message}`.
 * @fires vira-login-request - The player asked to sign in: show your login, then set `token`.
 * @fires vira-token-expiring - It is time to set a fresh `token`: `{expiresAt}`. Play goes on.
 * @fires vira-analytics - A step of consent, or a legal link opened: `{name, ...}`.
 * @slot logo - The partner's logo, in place of the `logo` attribute. Shown in the lobby.
 * @slot footer - A strip under every screen, inside the element's height.
 * @csspart base - The box around the game and its footer.
 * @csspart logo - The box around the partner's logo.
 * @csspart button - Every raised button.
 * @csspart primary-button - A screen's main button, which is also a `button`.
 * @csspart dialog - A dialog's panel.
 * @csspart dialog-heading - The ribbon with a dialog's title.
 * @csspart dialog-body - The part of a dialog that scrolls.
 * @csspart balance - The button that shows the balance.
 * @csspart scoreboard - The names and the score, during a match.
 * @csspart hand - The three stacks of cards, during a match.
 * @cssprop [--vira-background=#0b1240] - The desk in front of the pitch.
 * @cssprop [--vira-action=#ffd21f] - A screen's main button.
 * @cssprop [--vira-action-text=#3d2200] - Its text. By default, readable on `--vira-action`.
 * @cssprop [--vira-secondary=#2f4fd8] - Other buttons and headings. Bars and plates are shades of it.
 * @cssprop [--vira-secondary-text=#ffffff] - Their text. By default, readable on `--vira-secondary`.
 * @cssprop [--vira-panel=#1c2a86] - Dialogs.
 * @cssprop [--vira-panel-text=#ffffff] - Their text. By default, readable on `--vira-panel`.
 * @cssprop [--vira-panel-rim=#6f88ea] - Rims. By default, a tint of `--vira-secondary`.
 * @cssprop [--vira-font-display='Vira Lilita One'] - The font of titles, numbers and buttons.
 * @cssprop [--vira-font-text='Vira Quicksand'] - The font of sentences.
 * @cssprop [--vira-radius=0px] - The element's corners.
 * @cssprop --vira-height - By default, the height of the screen, from 520 to 760 px.
 */
export class PenaltyArena extends ThemedElement {
  static override styles = [baseStyles, rootStyles, themeStyles, buttonStyles, styles];

  @property() match?: string | null;
  @property({ attribute: 'share-url' }) shareUrl?: string | null;

  readonly #account = new AccountController(this);
  readonly #journey = new Journey(this.#account);
  readonly #guide = new Guide(this.#account, this.#journey);
  readonly #locale = new Locale(this, STRINGS);
  readonly #sound = new Sound(this);
  readonly #download = new RequestController(this, { quiet: true });
  /** The result screen's, fetched while the match is played. */
  #extras?: typeof import('./lobby/extras.ts');

  protected begin(): void {
    this.#account.begin();
    this.#guide.begin();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('match') && (this.match || changed.get('match')))
      this.#guide.watch(textOf(this.match) || undefined);
    if (this.#journey.matchId) this.#account.follow();
    if (!this.#journey.matchId || this.#extras || this.#download.status !== 'idle') return;
    this.#download.run(
      () => download(import('./lobby/extras.ts')),
      (extras) => (this.#extras = extras),
    );
  }

  protected renderGame(): TemplateResult {
    const { view, matchId, link, wait } = this.#journey;
    const reviewed = this.#guide.reviewed === matchId ? matchId : undefined;
    const watched = (matchId ?? wait) ? reviewed : this.#guide.watched;
    if (watched) return html`${keyed(watched, this.#watch(watched))}`;
    // Nothing is offered against a clock, or one that may start at any moment.
    const isAtLeisure = view ? view.outcome !== null : !wait;
    const isReplaced = link.problem?.code === 'replaced';
    return html`
      ${view && matchId ? keyed(matchId, this.#match(matchId, view)) : this.#lobby()}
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
    const journey = this.#journey;
    return html`<arena-lobby
      .wait=${journey.wait}
      .me=${this.#account.me}
      .links=${legalLinks(this)}
      .queue=${journey.queue}
      .level=${journey.level}
      @visit=${({ detail }: CustomEvent<Place>) => this.#guide.visit(detail)}
      @choose=${({ detail }: CustomEvent<object>) => journey.choose(detail)}
      @seek=${this.#seek}
      @go-home=${() => journey.goHome()}
      >${this.renderLogo()}</arena-lobby
    >`;
  }

  #seek({ detail }: CustomEvent<Opponent>): void {
    this.#sound.play(SOUNDS.pick);
    this.#journey.seek(detail);
  }

  #watch(id: string): TemplateResult {
    const { viewer } = this.#guide;
    return html`<arena-watch
        .game=${this}
        .matchId=${id}
        .behind=${this.#journey.view?.you?.seat}
        .link=${linkTo(this, { kind: 'match', id })}
        @go-home=${() => this.#guide.stopWatching()}
      ></arena-watch>
      <vira-connection .status=${viewer.status} @retry=${() => viewer.retry()}></vira-connection>`;
  }

  #match(id: string, view: MatchView): TemplateResult {
    const journey = this.#journey;
    const extras = this.#extras?.extrasOf(view, journey, this.#account, this.#guide);
    return html`<arena-match
      .view=${view}
      .sent=${journey.sent}
      .matchId=${id}
      .nickname=${journey.rivalNickname}
      .purse=${this.#account.me}
      .refusal=${journey.vipRefusal}
      .offline=${!journey.isConnected}
      .time=${journey.time}
      .looks=${journey.heard?.looks}
      .witness=${journey.witness}
      .client=${this.client}
      .link=${linkTo(this, { kind: 'match', id })}
      .send=${journey.send}
      .emote=${journey.emote}
      .result=${extras?.result}
      .again=${extras?.again}
      @card-play=${({ detail }: CustomEvent<CardPlay>) => journey.play(detail)}
      @auto-use=${({ detail }: CustomEvent<boolean>) => journey.setAutoUse(detail)}
      @open-boxes=${() => this.#account.open('boxes')}
      @resign=${() => journey.resign()}
      @play-again=${() => journey.playAgain()}
      @go-home=${() => journey.goHome()}
      >${firstMatchTutorial(this.client.transport.store, view)}</arena-match
    >`;
  }

  #seatTaken(): TemplateResult {
    const { t } = this.#locale;
    const journey = this.#journey;
    return html`<vira-dialog heading=${t.seatTaken}>
      <p>${t.seatTakenHint}</p>
      <button
        class="button primary"
        part="button primary-button"
        @click=${() => journey.link.retry()}
      >
        ${t.playHere}
      </button>
      <button class="button" part="button" @click=${() => journey.goHome()}>${t.home}</button>
    </vira-dialog>`;
  }
}
