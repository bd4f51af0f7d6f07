import { html, nothing, type TemplateResult } from 'lit';
import { seasonAt } from '../../../party/seasons/rules/calendar.ts';
import '../../core/connection-notice.ts';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import '../countdown.ts';
import { goodsStyles } from '../goods/goods.ts';
import { claimButton } from '../prizes/claim.ts';
import { prizeStrings } from '../prizes/strings.ts';
import { waitingPrizes } from '../prizes/waiting.ts';
import { FusionScreen } from '../screen.ts';
import { Feed } from './feed.ts';
import { rankingStyles } from './ranking.styles.ts';
import { rowsStyles } from './rows.styles.ts';
import { list, ownRow, podium, type Table } from './rows.ts';
import { strings } from './strings.ts';

const REFRESH = 'M19 13a7 7 0 1 1-2.5-6.4L19 9M19 4v5h-5';

/** The season's ranking. The player's own row is outside what scrolls, so it is always in sight. */
export default class RankingPage extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, rowsStyles, rankingStyles];

  readonly heading = excerpt(strings, (t) => t.title);

  readonly #locale = new Locale(this, strings);
  readonly #feed = new Feed(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.track('leaderboard_open', { season: seasonAt(this.game.now()).number });
  }

  protected override render(): TemplateResult {
    const { game, me } = this;
    const [feed, locale] = [this.#feed, this.#locale];
    const { board } = feed;
    const { t } = locale;
    const season = board?.season ?? seasonAt(game.now());
    const table = board && { board, me, locale };
    const [waiting] = waitingPrizes(me);
    return html`<div class="page">
      <header>
        <div class="grow">
          <h2>${t.season(season.number)}</h2>
          <p>
            ${t.endsIn} <fusion-countdown .game=${game} .until=${season.endsAt}></fusion-countdown>
          </p>
        </div>
        <button
          class="button small"
          part="button"
          ?disabled=${!board}
          @click=${() => game.show(() => import('../prizes/prizes.ts'), { feed })}
        >
          ${locale.of(prizeStrings).prizes}
        </button>
        <button
          class="button round"
          part="button"
          aria-label=${t.refresh}
          @click=${() => feed.refresh('manual')}
        >
          ${icon(REFRESH)}
        </button>
      </header>
      <div class="scroll" tabindex="0">${table ? this.#standings(table) : this.#absence()}</div>
      <footer class="shelf">
        ${this.#staleness()} ${table ? ownRow(table) : nothing}
        <div class="actions">
          ${claimButton(game, waiting)}
          <button
            class="button ${waiting ? '' : 'primary'}"
            part="button ${waiting ? '' : 'primary-button'}"
            @click=${() => game.go('mirror')}
          >
            ${t.compete}
          </button>
        </div>
      </footer>
    </div>`;
  }

  #standings(table: Table): TemplateResult {
    const { t } = this.#locale;
    const feed = this.#feed;
    const { total } = table.board;
    return html`${podium(table)}
      <div class="table">
        ${list(table)}
        ${
          feed.hasMore
            ? html`<button class="button small" part="button" @click=${() => feed.more()}>
                ${t.more}
              </button>`
            : nothing
        }
        ${
          total > 0
            ? html`<p class="sentence">${t.players(this.#locale.number(total))}</p>`
            : html`<div class="empty">
                <p>${t.empty}</p>
                <p class="sentence">${t.howTo}</p>
              </div>`
        }
      </div>`;
  }

  /** There is no board yet, not even an old one. */
  #absence(): TemplateResult {
    const { link } = this.#feed;
    if (link.status === 'connecting') {
      return html`<p class="wait" role="status">${this.#locale.t.loading}</p>`;
    }
    return html`<vira-connection
      class="wait"
      inline
      .status=${link.status}
      .problem=${link.problem}
      @retry=${() => link.retry()}
    ></vira-connection>`;
  }

  #staleness(): TemplateResult | typeof nothing {
    const { snapshot, link } = this.#feed;
    if (!snapshot || !['offline', 'closed'].includes(link.status)) return nothing;
    const { t, language } = this.#locale;
    const when = new Date(snapshot.at).toLocaleString(language, {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    return html`<p class="sentence" role="status">${t.saved(when)}</p>`;
  }
}

define('fusion-ranking', RankingPage);
