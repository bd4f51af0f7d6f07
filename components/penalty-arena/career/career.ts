import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { QUEUES, type Queue } from '../../../party/arena/rules/config.ts';
import type { HistoryPage } from '../../../party/arena/rules/ladder/history.ts';
import { matchesIn } from '../../../party/arena/rules/ladder/record.ts';
import type { Me } from '../../../party/player/protocol.ts';
import { plateStyles } from '../../account/profile/plate.styles.ts';
import { AccountScreen } from '../../account/screen.ts';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { CRESTS } from '../art/crests.ts';
import { careerStyles } from './career.styles.ts';
import { delta, deltaStyles } from './delta.ts';
import { Pager } from './pager.ts';
import { strings } from './strings.ts';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19Z';
const PLAY = 'M8 5l11 7-11 7Z';

const lineOf = ({ ladder: { last } }: Me): string => [last?.matchId, last?.revision].join();

/** A player's ratings, record and past matches. */
export default class CareerScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, plateStyles, deltaStyles, careerStyles];

  readonly heading = { key: 'arena.career.heading', 'pt-BR': 'Carreira', en: 'Career' };

  /** Shows a match's replay. It is called once the dialog has closed. */
  declare watch: (matchId: string) => void;

  readonly #locale = new Locale(this, strings);
  readonly #history = new Pager<HistoryPage>(this, (query) =>
    this.account.game.client.asPlayer(`/api/me/matches${query}`),
  );

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get('me') as Me | undefined;
    const hasPlayed = before && lineOf(before) !== lineOf(this.me);
    if (!this.hasUpdated || hasPlayed) this.#history.restart();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { profile, ladder } = this.me;
    const { pages } = this.#history;
    // A ruling adds a line, and the newest of a match is the one that stands.
    const matches = pages
      .flatMap((page) => page.matches)
      .filter((line, i, all) => all.findIndex(({ matchId }) => matchId === line.matchId) === i);
    const rename = (): void => this.account.open('profile');
    return html`<div class="plate">
        <svg class="crest" viewBox="-22 -23 44 47" aria-hidden="true">${CRESTS.you()}</svg>
        <p class="grow">
          <bdi class="name">${profile.nickname ?? t.nameless}</bdi>
          <small>${t.matches(matchesIn(ladder.record))}</small>
        </p>
        <button class="button round" part="button" aria-label=${t.rename} @click=${rename}>
          ${icon(PENCIL)}
        </button>
      </div>
      <div class="queues">${QUEUES.map((queue) => this.#queue(queue))}</div>
      ${ladder.last ? this.#record() : nothing}
      <h3>${t.history}</h3>
      <ol ?hidden=${matches.length === 0}>
        ${matches.map((match) => this.#match(match))}
      </ol>
      ${pages.length && !matches.length ? html`<p class="card centred">${t.empty}</p>` : nothing}
      ${this.#history.footer(t)}`;
  }

  #queue(queue: Queue): TemplateResult {
    const { t } = this.#locale;
    const { ratings, provisional, rated } = this.me.ladder;
    const played = matchesIn(rated[queue]);
    const status = provisional[queue] ? t.provisional : t.settled;
    const showBoard = (): void =>
      this.account.show(() => import('../ranking/ranking.ts'), { queue });
    return html`<button class="queue ${queue}" @click=${showBoard}>
      <span class="title">${t.queues[queue]}</span>
      <span class="visually-hidden">${t.rating}</span>
      <b
        >${Math.round(ratings[queue].rating)}<span aria-hidden="true" ?hidden=${!provisional[queue]}
          >?</span
        ></b
      >
      <small>${played ? status : t.unrated}</small>
      <small class="way">${t.board}</small>
    </button>`;
  }

  #record(): TemplateResult {
    const { t } = this.#locale;
    const { record } = this.me.ladder;
    const figures = { ...record, goals: `${record.goalsFor}×${record.goalsAgainst}` };
    const shown = ['wins', 'draws', 'losses', 'goals', 'streak', 'bestStreak'] as const;
    return html`<ul class="card record" aria-label=${t.record}>
      ${shown.map((name) => html`<li><b>${figures[name]}</b> ${t[name]}</li>`)}
    </ul>`;
  }

  #match(match: HistoryPage['matches'][number]): TemplateResult {
    const { t, language } = this.#locale;
    const { matchId, at, queue, kind, result, score, bot, change, revision } = match;
    const label = bot ? t.bots[bot] : kind === 'private' ? t.private : t.queues[queue];
    const day = new Date(at).toLocaleDateString(language, { day: '2-digit', month: '2-digit' });
    const isUncounted = kind === 'rated' && !change && result !== 'void';
    const notes = [label, isUncounted && t.uncounted, revision && t.forced, day];
    const replay = (): void => {
      this.account.close();
      this.watch(matchId);
    };
    return html`<li>
      <button class="row match ${result}" @click=${replay}>
        <span class="score">${score.you}×${score.opponent}</span>
        <span class="grow">
          <strong>${t.results[result]}</strong> <small>${notes.filter(Boolean).join(' · ')}</small>
        </span>
        ${change ? delta(change.delta) : nothing} ${icon(PLAY)}
        <span class="visually-hidden">${t.replay}</span>
      </button>
    </li>`;
  }
}

define('arena-career', CareerScreen);
