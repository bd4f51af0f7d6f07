import { css, html, nothing } from 'lit';
import type { AuditEntry } from '../../../party/audit/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, kitStyles, PagedList } from '../kit/index.ts';
import { linesOf, type Line } from './lines.ts';
import { strings, type Strings } from './strings.ts';
import { vocabulary } from './vocabulary.ts';

const SHOWN_AT_ONCE = 4;

/** The page that shows a target, by the area of its action. */
const PAGE_OF_AREA: Partial<Record<string, string>> = {
  match: 'matches',
  player: 'players',
  order: 'payments',
};

/** The trail of one partner, newest first. `audit/player/<id>` is the trail of one player. */
export default class AuditPage extends AdminPage<Strings> {
  static override styles = [
    kitStyles,
    css`
      td {
        vertical-align: top;
      }
      td small {
        display: block;
        font-weight: 500;
      }
      .target {
        max-width: 24ch;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      ul {
        display: grid;
        gap: 4px;
        list-style: none;
        overflow-wrap: anywhere;
      }
      del,
      ins {
        padding: 1px 6px;
        border-radius: 4px;
        background: var(--_soft);
        color: var(--_tone);
        font-weight: 600;
        box-decoration-break: clone;
      }
      ins {
        text-decoration: none;
      }
    `,
  ];

  protected readonly strings = strings;
  readonly #list = new PagedList<AuditEntry>(this, () => this.path('audit'));
  #target = '';

  protected override willUpdate(): void {
    const [, target = ''] = this.params;
    if (target !== this.#target) this.#list.filter({ q: target });
    this.#target = target;
  }

  protected renderPage(): unknown {
    const { t, format } = this;
    const { areas } = vocabulary[this.language];
    return html`${this.heading(t.title, t.lead)}
    ${this.#list.render({
      search: t.search,
      empty: t.none,
      filters: [
        { name: 'q', label: t.area, options: { '': t.everywhere, ...Object.fromEntries(areas) } },
      ],
      columns: [
        { label: t.what, cell: (entry) => this.#renderAction(entry) },
        {
          label: t.who,
          cell: ({ actor, at }) =>
            html`${this.actorName(actor)}<small class="muted nowrap"
                >${format.dateTime(at)}</small
              >`,
        },
        { label: t.change, cell: (entry) => this.#renderChange(entry), isWide: true },
        { label: t.why, cell: ({ reason }) => reason ?? '—' },
      ],
    })}`;
  }

  #renderAction({ action, target }: AuditEntry): unknown {
    const page = PAGE_OF_AREA[action.replace(/\..*/, '')];
    const name =
      page && target !== 'before-sign-in'
        ? html`<a href=${this.link(page, target)}>${target}</a>`
        : target;
    return html`<b>${vocabulary[this.language].actions.get(action) ?? action}</b>
      ${target === this.partner ? nothing : html`<small class="muted target" title=${target}>${name}</small>`}`;
  }

  #renderChange(entry: AuditEntry): unknown {
    const lines = linesOf(entry, this.language).map((line) => this.#renderLine(line));
    if (!lines.length) return '—';
    const rest = lines.splice(SHOWN_AT_ONCE);
    return html`<ul>
        ${lines}
      </ul>
      ${
        rest.length
          ? html`<details>
              <summary>${this.t.more(rest.length)}</summary>
              <ul>
                ${rest}
              </ul>
            </details>`
          : nothing
      }`;
  }

  #renderLine({ label, before, after }: Line): unknown {
    const { t } = this;
    const side = (words: string, value: string): unknown =>
      html`<span class="visually-hidden">${words} </span>${value}`;
    return html`<li>
      <span class="muted">${label}</span>
      ${before ? html`<del class="bad">${side(t.before, before)}</del>` : nothing}
      ${before && after ? html`<span aria-hidden="true">→</span>` : nothing}
      ${after ? html`<ins class="good">${side(t.after, after)}</ins>` : nothing}
    </li>`;
  }
}

define('admin-audit', AuditPage);
