import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Dossier, LedgerRow } from '../../../party/moderation/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, icon, kitStyles, PagedList, withQuery } from '../kit/index.ts';
import { assetNames } from './assets.ts';
import { reasonOf } from './reasons.ts';
import { strings, type Strings } from './strings.ts';

/** A player's entries, one currency or item at a time. */
export class LedgerView extends AdminPage<Strings> {
  static override styles = [
    kitStyles,
    css`
      h2 {
        margin-top: 8px;
      }
      .credit {
        color: var(--_good);
      }
    `,
  ];

  @property({ attribute: false }) player!: Dossier;

  protected readonly strings = strings;

  readonly #entries = new PagedList<LedgerRow>(
    this,
    () => this.path('players', this.player.playerId, 'ledger'),
    { asset: 'vira' },
  );

  protected override willUpdate(changed: PropertyValues): void {
    // The player is fetched anew after each change, which may have added an entry.
    if (changed.get('player')) this.refresh();
  }

  protected renderPage(): unknown {
    const { t, format, player, language } = this;
    const assets = assetNames(['vira', ...Object.keys(player.holdings)], player, language);
    return html`<h2>${t.ledger}</h2>
      ${this.#entries.render({
        empty: t.noEntries,
        filters: [{ name: 'asset', label: t.asset, options: assets }],
        actions: html`<button class="button" ?disabled=${this.isBusy} @click=${this.#download}>
          ${icon('download')}${t.spreadsheet}
        </button>`,
        columns: [
          { label: t.what, cell: ({ reason }) => reasonOf(reason, language) },
          { label: t.when, cell: ({ at }) => format.dateTime(at) },
          { label: t.origin, cell: ({ origin }) => t.origins[origin] },
          { label: t.reference, cell: ({ ref }) => html`<code>${ref || '—'}</code>` },
          {
            label: t.amount,
            isNumeric: true,
            cell: ({ amount }) =>
              html`<b class=${amount > 0 ? 'credit' : 'error'}>${format.signed(amount)}</b>`,
          },
          { label: t.balance, isNumeric: true, cell: ({ balance }) => format.number(balance) },
        ],
      })}`;
  }

  #download(): void {
    const { asset = 'vira' } = this.#entries.query;
    const { playerId } = this.player;
    const path = withQuery(this.path('players', playerId, 'ledger.csv'), {
      asset,
      lang: this.language,
    });
    void this.act(() => this.api.download(path, `ledger-${playerId}-${asset}.csv`));
  }
}

define('admin-ledger', LedgerView);
