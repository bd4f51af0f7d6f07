import { html, nothing } from 'lit';
import type { ManagedRequest } from '../../../party/catalogue/protocol.ts';
import { wordsOf } from '../../../party/catalogue/rules/item.ts';
import { define } from '../../core/define.ts';
import { exportButton } from '../catalogue/export-button.ts';
import { AdminPage, badge, icon, PagedList, withQuery, type Column } from '../kit/index.ts';
import { strings, type Strings } from './strings.ts';

const TONES = { requested: 'warn', delivered: 'good', refused: 'plain' } as const;

/** The queue of redemptions. `player/<id>` shows one player's. */
export default class RedemptionsPage extends AdminPage<Strings> {
  protected readonly strings = strings;

  readonly #requests = new PagedList<ManagedRequest>(
    this,
    () => withQuery(this.path('catalogue', 'requests'), { player: this.#player }),
    { state: 'requested' },
  );

  get #player(): string {
    return this.params[1] ?? '';
  }

  protected renderPage(): unknown {
    const { t } = this;
    const player = this.#player;
    const query = { ...this.#requests.query, player };
    const download = exportButton(this, t.export, this.path('catalogue', 'requests.csv'), query);
    const back = html`<a class="back" href=${this.link('redemptions')}>${icon('back')}${t.all}</a>`;
    return html`${player ? back : nothing}
    ${this.heading(t.title, player ? t.ofPlayer : t.lead, download)}
    ${this.#requests.render({
      empty: player ? t.noneOfPlayer : t.empty,
      filters: player
        ? []
        : [{ name: 'state', label: t.state, options: { '': t.all, ...t.states } }],
      columns: this.#columns,
    })}`;
  }

  get #columns(): Column<ManagedRequest>[] {
    const { t, format } = this;
    return [
      { label: t.item, cell: ({ name }) => html`<strong>${wordsOf(name, this.language)}</strong>` },
      {
        label: t.player,
        cell: ({ playerId, subject }) =>
          playerId
            ? html`<a href=${this.link('players', playerId)}>${subject ?? playerId}</a>`
            : html`<span class="muted">${t.erased}</span>`,
      },
      { label: t.price, isNumeric: true, cell: ({ price }) => format.vira(price) },
      { label: t.when, cell: ({ at }) => format.dateTime(at) },
      {
        label: t.state,
        cell: ({ state, cause }) => badge(cause ? t.causes[cause] : t.states[state], TONES[state]),
      },
      {
        label: '',
        cell: (request) =>
          request.state === 'requested'
            ? html`<div class="row end">
                <button class="button danger" @click=${() => this.#decide(request, 'refuse')}>
                  ${t.refuse.button}
                </button>
                <button class="button" @click=${() => this.#decide(request, 'deliver')}>
                  ${t.deliver.button}
                </button>
              </div>`
            : nothing,
      },
    ];
  }

  #decide({ id, name, price, subject }: ManagedRequest, verb: 'deliver' | 'refuse'): void {
    const { action, text, done } = this.t[verb];
    void this.ask({
      ...{ action, done },
      title: [wordsOf(name, this.language), subject].filter(Boolean).join(' · '),
      text: text(this.format.vira(price)),
      isDangerous: verb === 'refuse',
      reason: verb === 'refuse' ? 'required' : 'optional',
      run: ({ reason }) => this.api.post(this.path('catalogue', 'requests', id, verb), { reason }),
    });
  }
}

define('admin-redemptions', RedemptionsPage);
