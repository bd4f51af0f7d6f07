import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MatchFile } from '../../../party/arena/protocol.ts';
import type { Outcome } from '../../../party/arena/rules/events.ts';
import type { Seat } from '../../../party/arena/rules/seat.ts';
import type { AuditEntry } from '../../../party/audit/protocol.ts';
import { define } from '../../core/define.ts';
import {
  AdminPage,
  facts,
  field,
  icon,
  kitStyles,
  options,
  PagedList,
  Resource,
  withQuery,
} from '../kit/index.ts';
import './log.ts';
import './replay.ts';
import { strings, type MatchStrings } from './strings.ts';
import { namesOf, resultOf, scoreOf, stateBadges, type Names } from './wording.ts';

/** One match: who played, how it went, its log, and the rulings on it. */
export class MatchFilePage extends AdminPage<MatchStrings> {
  static override styles = [
    kitStyles,
    css`
      .grid {
        --_column: 340px;
      }
      .board {
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        gap: 12px;
        align-items: center;
        padding: 20px 12px;
        border-radius: 10px;
        background: var(--_night);
        color: #fff;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .board small {
        display: block;
        color: #c3c9f0;
      }
      .board a {
        display: inline-block;
        padding-block: 11px;
        margin-block: -11px;
        color: inherit;
        text-decoration: underline;
      }
      .score {
        color: var(--_action);
        font: 400 36px/1 var(--_font-display);
      }
    `,
  ];

  @property() matchId = '';

  protected readonly strings = strings;

  readonly #file = new Resource<MatchFile>(this, () => this.path('matches', this.matchId));
  readonly #rulings = new PagedList<AuditEntry>(this, () => {
    const { outcome, matchId } = this.#file.value ?? {};
    return outcome?.revision ? withQuery(this.path('audit'), { q: matchId }) : undefined;
  });

  protected renderPage(): unknown {
    return html`<a class="back" href=${this.link('matches')}>${icon('back')}${this.t.title}</a>
      ${this.#file.render((file) => this.#show(file, namesOf(this.t, file)))}`;
  }

  #show(file: MatchFile, names: Names): TemplateResult {
    const { t, format } = this;
    const { outcome, view } = file;
    return html`
      ${this.heading(names.join(' × '), stateBadges(t, file), this.#actions(file, names))}
      <div class="grid">
        <section class="card stack">
          <div class="board">
            ${this.#seat(file, names, 0)} <b class="score">${scoreOf(file)}</b>
            ${this.#seat(file, names, 1)}
          </div>
          ${facts([
            [t.result, outcome ? resultOf(t, names, outcome) : '—'],
            [t.openedAt, format.dateTime(file.openedAt)],
            [t.kind, t.kinds[file.kind]],
            [t.queue, t.queues[file.queue]],
          ])}
          <p><small class="muted">${t.id}</small><br /><code>${file.matchId}</code></p>
        </section>
        <admin-match-replay
          class="card"
          .kicks=${view.history}
          .names=${names}
        ></admin-match-replay>
      </div>
      ${outcome?.revision ? this.#history(names) : nothing}
      <admin-match-log class="card" .file=${file}></admin-match-log>
    `;
  }

  #seat({ seats }: MatchFile, names: Names, seat: Seat): TemplateResult {
    const playerId = seats[seat]?.playerId;
    return html`<p>
      <small>${this.t.sides[seat]}</small>
      ${playerId ? html`<a href=${this.link('players', playerId)}>${names[seat]}</a>` : names[seat]}
    </p>`;
  }

  #actions(file: MatchFile, names: Names): TemplateResult {
    const { t, kit } = this;
    return html`
      <button
        class="button square"
        aria-label=${kit.refresh}
        ?hidden=${file.outcome !== null}
        @click=${() => this.refresh()}
      >
        ${icon('refresh')}
      </button>
      <button class="button" @click=${() => this.#rule(file, names)}>${t.force}</button>
      <button
        class="button danger"
        ?disabled=${file.outcome?.reason === 'void'}
        @click=${() => this.#rule(file)}
      >
        ${t.void}
      </button>
    `;
  }

  #history(names: Names): TemplateResult {
    const { t, kit, format } = this;
    return html`<h2>${t.rulings}</h2>
      ${this.#rulings.render({
        empty: kit.nothingFound,
        columns: [
          { label: t.result, cell: ({ after }) => resultOf(t, names, after as Outcome) },
          { label: kit.reason, cell: ({ reason }) => reason },
          { label: t.who, cell: ({ actor }) => this.actorName(actor) },
          { label: t.when, cell: ({ at }) => format.dateTime(at) },
        ],
      })}`;
  }

  /** With no names to choose from, it voids the match. */
  #rule({ matchId, outcome }: MatchFile, names?: Names): void {
    const { t } = this;
    const title = names ? t.force : t.void;
    const choice = ([home, away]: Names): TemplateResult =>
      html`<select name="verdict" required>
        ${options({ '': t.choose, 'seat-0': t.wins(home), 'seat-1': t.wins(away), draw: t.noWinner.draw })}
      </select>`;
    void this.ask({
      title,
      text: `${outcome ? '' : t.endsNow} ${names ? t.forceText : t.voidText}`,
      action: title,
      isDangerous: true,
      done: t.ruled,
      fields: () => names && field(t.result, choice(names)),
      run: ({ reason, values: { verdict = 'void' } }) =>
        this.api.post(this.path('matches', matchId, 'rulings'), { verdict, reason }),
    });
  }
}

define('admin-match-file', MatchFilePage);
