import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchPage, MatchRow } from '../../../party/arena/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, PagedList, type Column } from '../kit/index.ts';
import './file.ts';
import { strings, type MatchStrings } from './strings.ts';
import { namesOf, resultOf, scoreOf, stateBadges } from './wording.ts';

/** `matches` is the list, `matches/player/<id>` is one player's, and `matches/<id>` is a match. */
export default class MatchesPage extends AdminPage<MatchStrings> {
  protected readonly strings = strings;

  readonly #list = new PagedList<MatchRow, MatchPage>(this, () =>
    this.#matchId ? undefined : this.path('matches'),
  );
  #playerId = '';

  get #matchId(): string | undefined {
    return this.params[0] === 'player' ? undefined : this.params[0];
  }

  protected override willUpdate(): void {
    const [, playerId = ''] = this.params;
    if (this.#matchId || playerId === this.#playerId) return;
    this.#playerId = playerId;
    this.#list.filter({ q: playerId });
  }

  protected renderPage(): unknown {
    const { t } = this;
    const matchId = this.#matchId;
    if (matchId)
      return keyed(matchId, html`<admin-match-file .matchId=${matchId}></admin-match-file>`);
    const filters = [
      { name: 'state', label: t.state, options: { '': t.anyState, ...t.states } },
      { name: 'queue', label: t.queue, options: { '': t.anyQueue, ...t.queues } },
    ];
    return html`${this.heading(t.title, t.lead)} ${this.#namesakes()}
    ${this.#list.render({
      search: t.search,
      filters: this.#list.query.q ? [] : filters,
      empty: t.none,
      href: (row) => this.link('matches', row.matchId),
      columns: this.#columns(),
    })}`;
  }

  #columns(): Column<MatchRow>[] {
    const { t, format } = this;
    const result = (row: MatchRow): string =>
      row.outcome ? resultOf(t, namesOf(t, row), row.outcome) : '—';
    return [
      { label: t.match, cell: (row) => namesOf(t, row).join(' × ') },
      { label: t.state, cell: (row) => stateBadges(t, row) },
      {
        label: t.score,
        cell: (row) => html`<b class="nowrap">${row.outcome ? scoreOf(row) : '—'}</b>`,
      },
      { label: t.result, cell: result },
      { label: t.kind, cell: ({ kind, queue }) => `${t.kinds[kind]} · ${t.queues[queue]}` },
      { label: t.openedAt, cell: ({ openedAt }) => format.dateTime(openedAt) },
    ];
  }

  #namesakes(): TemplateResult | typeof nothing {
    const players = this.#list.resource.value?.players ?? [];
    if (players.length < 2) return nothing;
    return html`<div class="row">
      <span class="muted">${this.t.namesakes}</span>
      ${players.map(
        ({ playerId, nickname }, i) =>
          html`<button
            class="button ${i === 0 ? 'primary' : ''}"
            @click=${() => this.#list.filter({ q: playerId })}
          >
            ${nickname} <code>${playerId.slice(0, 6)}</code>
          </button>`,
      )}
    </div>`;
  }
}

define('admin-matches', MatchesPage);
