import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { QUEUES, type Queue } from '../../../party/arena/rules/config.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import { bracketOf, type Bracket } from '../../../party/seasons/rules/brackets.ts';
import type { Leaderboard, Row } from '../../../party/seasons/rules/leaderboard.ts';
import { coin } from '../../account/coin.ts';
import { AccountScreen } from '../../account/screen.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { Ticker } from '../../core/ticker.ts';
import { Pager } from '../career/pager.ts';
import { strings as careerStrings } from '../career/strings.ts';
import { countdown } from './countdown.ts';
import { rankingStyles } from './ranking.styles.ts';
import { strings } from './strings.ts';
import { trophy } from './trophy.ts';

type Place = Row & { isYou: boolean };

const PODIUM = [1, 2, 3];

/** The season's leaderboard for each queue, with the player's own row pinned in sight. */
export default class RankingScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, rankingStyles];

  readonly heading = { key: 'arena.ranking.heading', 'pt-BR': 'Ranking', en: 'Leaderboard' };

  @property() queue: Queue = 'classic';

  readonly #locale = new Locale(this, strings);
  readonly #board = new Pager<Leaderboard>(this, (query) =>
    this.account.game.client.asPlayer(`/api/leaderboards/arena-${this.queue}${query}`),
  );
  /** When it last asked for the board that follows a season that is over. */
  #askedAt = 0;

  constructor() {
    super();
    new Ticker(
      this,
      () => this.account.game,
      () => [MINUTE_MS],
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    const endsAt = this.#board.pages[0]?.season.endsAt ?? Infinity;
    const now = this.account.now();
    const isOver = now >= endsAt && now >= this.#askedAt + MINUTE_MS;
    if (isOver) this.#askedAt = now;
    if (changed.has('queue') || isOver) this.#board.restart();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const board = this.#board.pages.at(-1);
    const places = this.#board.pages.flatMap(({ rows, you }) =>
      rows.map((row) => ({ ...row, isYou: row.rank === you?.rank })),
    );
    const others = places.slice(PODIUM.length);
    const tab = (queue: Queue): TemplateResult =>
      html`<button aria-pressed=${queue === this.queue} @click=${() => (this.queue = queue)}>
        ${this.#locale.of(careerStrings).queues[queue]}
      </button>`;
    return html`<div class="tabs" role="group" aria-label=${t.queue}>${QUEUES.map(tab)}</div>
      ${board ? this.#season(board) : nothing}
      <ol class="podium" aria-label=${t.podium} ?hidden=${!board}>
        ${PODIUM.map((rank) => this.#step(rank, places[rank - 1]))}
      </ol>
      ${board?.total === 0 ? html`<p class="centred">${t.empty}</p>` : nothing}
      <ol class="others" tabindex="0" aria-label=${t.others} ?hidden=${others.length === 0}>
        ${others.map(
          (place) =>
            html`<li class="row ${place.isYou ? 'you' : ''}">${this.#cells(place, board)}</li>`,
        )}
      </ol>
      ${this.#board.footer(t)} ${board ? this.#own(board) : nothing}`;
  }

  #season({ season, brackets }: Leaderboard): TemplateResult {
    const { t } = this.#locale;
    const left = season.endsAt - this.account.now();
    return html`<div class="season">
        <h3>${t.season(season.number)}</h3>
        <small>${left > 0 ? t.endsIn(countdown(left)) : t.ended}</small>
      </div>
      <details>
        <summary>${t.prizes}</summary>
        <ul>
          ${brackets.map((bracket) => this.#bracket(bracket))}
        </ul>
        <small>${t.scoring}</small>
      </details>`;
  }

  #bracket({ tier, from, to, prize }: Bracket): TemplateResult {
    const { t } = this.#locale;
    const end = to === null ? ` ${t.onwards}` : to > from ? `–${t.place(to)}` : '';
    const gift = ([asset, amount]: [string, number]): TemplateResult =>
      asset === 'vira'
        ? html`<span class="price figure">${coin}${this.#locale.number(amount)}</span>`
        : html`<small>${amount}× ${this.common.t.items[asset] ?? asset}</small>`;
    return html`<li class="bracket ${tier}">
      ${trophy}
      <p><strong>${t.tiers[tier]}</strong><small>${t.place(from) + end}</small></p>
      <p class="grow gifts">${Object.entries(prize).map(gift)}</p>
    </li>`;
  }

  #step(rank: number, place?: Place): TemplateResult {
    const { t } = this.#locale;
    return html`<li class="step-${rank} ${place ? '' : 'vacant'} ${place?.isYou ? 'you' : ''}">
      ${trophy} <bdi>${place ? this.#nameOf(place) : t.vacant}</bdi>
      <p><b>${t.place(rank)}</b> ${place ? this.#points(place) : nothing}</p>
    </li>`;
  }

  #cells(place: Place, board?: Leaderboard, note?: string): TemplateResult {
    const tier = bracketOf(board?.brackets ?? [], place.rank)?.tier ?? '';
    return html`<span class="rank ${tier}">${this.#locale.t.place(place.rank)}</span>
      <p class="grow">
        <bdi>${this.#nameOf(place)}</bdi>${note ? html`<small>${note}</small>` : nothing}
      </p>
      ${this.#points(place)}`;
  }

  #own(board: Leaderboard): TemplateResult {
    const { t } = this.#locale;
    const { you, brackets } = board;
    const tier = you && bracketOf(brackets, you.rank)?.tier;
    // Drawing level is not enough, since a tie goes to whoever was there first.
    const goal = you?.ahead ? t.toPass(you.ahead.score - you.score + 1) : t.leading;
    return html`<section class="row own" aria-label=${t.yourPlace}>
      ${
        you
          ? this.#cells({ ...you, isYou: true }, board, tier ? `${t.tiers[tier]} · ${goal}` : goal)
          : html`<span class="rank" aria-hidden="true">–</span>
              <p class="grow"><bdi>${t.you}</bdi><small>${t.unranked}</small></p>`
      }
    </section>`;
  }

  #nameOf({ nickname, isYou }: Place): string {
    const { t } = this.#locale;
    return isYou ? (this.me.profile.nickname ?? t.you) : (nickname ?? t.nameless);
  }

  #points({ score }: Row): TemplateResult {
    const { points } = this.#locale.t;
    return html`<span class="figure"
      >${score}<span class="visually-hidden"> ${points}</span></span
    >`;
  }
}

define('arena-ranking', RankingScreen);
