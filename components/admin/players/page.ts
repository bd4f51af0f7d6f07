import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PlayerRow } from '../../../party/moderation/protocol.ts';
import { shortId } from '../../../party/moderation/rules/roster.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, icon, PagedList } from '../kit/index.ts';
import './dossier.ts';
import { nameOf } from './name.ts';
import { strings, type Strings } from './strings.ts';

/** Finds a player, and shows the one in the address. */
export default class PlayersPage extends AdminPage<Strings> {
  protected readonly strings = strings;

  readonly #list = new PagedList<PlayerRow>(this, () =>
    this.params[0] ? undefined : this.path('players'),
  );

  protected renderPage(): unknown {
    const { t, format, language } = this;
    const [playerId] = this.params;
    if (playerId) {
      return html`<a class="back" href=${this.link('players')}>${icon('back')}${t.title}</a>
        ${keyed(playerId, html`<admin-dossier .playerId=${playerId}></admin-dossier>`)}`;
    }
    return html`${this.heading(t.title, t.lead)}
    ${this.#list.render({
      search: t.searchHint,
      empty: t.none,
      href: (row) => this.link('players', row.playerId),
      filters: [
        { name: 'status', label: t.status, options: { '': t.all, suspended: t.onlySuspended } },
      ],
      columns: [
        { label: t.player, cell: (row) => nameOf(row, language) },
        { label: t.id, cell: (row) => html`<code>${shortId(row.playerId)}</code>` },
        {
          label: t.subject,
          cell: (row) => row.subject ?? html`<span class="muted">${t.guest}</span>`,
        },
        { label: t.since, cell: (row) => format.dateTime(row.since) },
        {
          label: t.status,
          cell: (row) => (row.isSuspended ? badge(t.suspended, 'bad') : badge(t.active, 'good')),
        },
      ],
    })}`;
  }
}

define('admin-players', PlayersPage);
