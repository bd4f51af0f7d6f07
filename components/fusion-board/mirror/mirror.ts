import { html, nothing, type TemplateResult } from 'lit';
import type { Attempt } from '../../../party/fusion/rules/challenge/state.ts';
import '../../core/connection-notice.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { clanEmblem, rankingEmblem } from '../art/emblems.ts';
import '../countdown.ts';
import '../dragon/dragon.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { BracketController } from './bracket-controller.ts';
import './duel.ts';
import feature from './feature.ts';
import { mirrorStyles } from './mirror.styles.ts';
import { headingOf, strings } from './strings.ts';
import { bracketTable, prizeTable } from './table.ts';

/** The day's event: its rule, its prizes and the one attempt, and afterwards the player's bracket. */
export default class MirrorPage extends FusionScreen {
  static override styles = [FusionScreen.styles, mirrorStyles];

  readonly heading = headingOf('title');

  readonly #locale = new Locale(this, strings);
  readonly #bracket = new BracketController(this);

  /** The day can turn while the page is open. */
  get #attempt(): Attempt | undefined {
    const { eventRun } = this.me.challenge;
    return eventRun && this.game.now() < eventRun.closesAt ? eventRun : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.track('mirror_open');
  }

  protected override willUpdate(): void {
    this.#bracket.follow(this.#attempt?.bracketId);
  }

  protected override render(): TemplateResult {
    const { game, me } = this;
    const words = this.#locale;
    const { t } = words;
    const { terms } = me.challenge;
    const { view, connection } = this.#bracket;
    const attempt = this.#attempt;
    const alone = attempt?.finish ? t.first : t.vacant.mirror;
    return html`<div class="scroll">
      <div class="event ${attempt?.finish ? 'played' : ''}">
        <header>
          <h2>${t.title}</h2>
          <p class="tag">
            ${t.endsIn}
            <fusion-countdown .until=${feature.until(me, game)} .game=${game}></fusion-countdown>
          </p>
        </header>
        <fusion-duel
          .score=${attempt?.finish?.score}
          .rival=${view?.rival}
          .vacancy=${view ? alone : attempt ? t.loading : t.undrawn}
        ></fusion-duel>
        <p class="sentence">${t.rule}</p>
        <ul class="terms" ?hidden=${!!attempt?.finish}>
          ${[t.oneAttempt, t.moves(terms.moves), t.noHelp].map((term) => html`<li>${term}</li>`)}
        </ul>
        ${this.#action(attempt)}
      </div>
      <div class="side">
        ${this.#ways()}
        <vira-connection
          inline
          .status=${connection.status}
          .problem=${connection.problem}
          @retry=${() => connection.retry()}
        ></vira-connection>
        ${view?.rows.length ? bracketTable(view, words) : prizeTable(terms.trophies, words)}
        ${this.#record()}
      </div>
    </div>`;
  }

  #action(attempt?: Attempt): TemplateResult {
    const { t } = this.#locale;
    if (attempt?.finish) return html`<p class="success sentence">${t.spent}</p>`;
    return html`<button
      class="button primary"
      part="button primary-button"
      @click=${() => this.game.challenge('mirror')}
    >
      ${attempt ? t.resume : t.play}
    </button>`;
  }

  #ways(): TemplateResult {
    const { game } = this;
    const { ways } = this.#locale.t;
    const ghost = html`<fusion-dragon still silhouette level="2"></fusion-dragon>`;
    const way = (name: string, emblem: TemplateResult, open: () => void): TemplateResult =>
      html`<button class="button" part="button" @click=${open}>
        <span class="emblem">${emblem}</span>${name}
      </button>`;
    return html`<div class="ways">
      ${way(ways.friend, clanEmblem(), () => game.show(() => import('./friend.ts')))}
      ${way(ways.ghost, ghost, () => game.go('ghost'))}
      ${way(ways.ranking, rankingEmblem(), () => game.go('ranking'))}
    </div>`;
  }

  #record(): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const { trophies, seasonPoints, lastMirror } = this.me.challenge;
    const total = (emblem: TemplateResult, name: string, value: number): TemplateResult =>
      html`<p class="row">
        <span class="emblem">${emblem}</span>
        <span><small>${name}</small> <b class="figure">${words.number(value)}</b></span>
      </p>`;
    return html`<div class="totals">
        ${total(rankingEmblem(), t.trophies, trophies)}
        ${total(pictureOf('star'), t.seasonPoints, seasonPoints)}
      </div>
      ${lastMirror ? this.#last(lastMirror) : nothing}`;
  }

  /** Its seed has closed, so the rival's moves can be shown at last. */
  #last({ bracketId, runId, finish }: Attempt): TemplateResult | typeof nothing {
    if (!finish) return nothing;
    const { t } = this.#locale;
    const replay = (): void =>
      this.game.show(() => import('../replay/replay.ts'), { bracketId, runId });
    return html`<p class="sentence">
      ${t.last(t.placeOf(finish.place, finish.total), finish.trophies ?? 0)}
      <button class="link" ?hidden=${finish.total < 2} @click=${replay}>${t.replay}</button>
    </p>`;
  }
}

define('fusion-mirror', MirrorPage);
