import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchView } from '../../party/arena/rules/view.ts';
import { AccountController } from '../account/account-controller.ts';
import { legalLinks } from '../account/consent/legal-links.ts';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import { GameElement } from '../core/game-element.ts';
import { Locale } from '../core/locale.ts';
import { RequestController } from '../core/request-controller.ts';
import { Sound } from '../core/sound.ts';
import { buttonStyles, themeStyles } from '../core/theme.styles.ts';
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
 * @attr match - A match's id, to watch it live or replay it.
 * @attr share-url - The page that shared links lead to. By default, this one.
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
      this.#guide.watch(this.match?.trim());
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
    ></arena-lobby>`;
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
      <button class="button primary" @click=${() => journey.link.retry()}>${t.playHere}</button>
      <button class="button" @click=${() => journey.goHome()}>${t.home}</button>
    </vira-dialog>`;
  }
}
