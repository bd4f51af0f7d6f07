import { css, html, nothing, type TemplateResult } from 'lit';
import type { QueuedReport, Verdict } from '../../../party/reports/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, field, kitStyles, options, PagedList } from '../kit/index.ts';
import { nameOf } from '../players/name.ts';
import { evidenceOf } from './evidence.ts';
import { strings, type Strings } from './strings.ts';

/** The queue of what the server caught and of what players complained about. */
export default class ReportsPage extends AdminPage<Strings> {
  static override styles = [
    kitStyles,
    css`
      td small {
        display: block;
        font-weight: 500;
      }
    `,
  ];

  protected readonly strings = strings;

  readonly #list = new PagedList<QueuedReport>(this, () => this.path('reports'), {
    status: 'open',
  });

  protected renderPage(): unknown {
    const { t, format, language } = this;
    return html`${this.heading(t.title, t.lead)}
    ${this.#list.render({
      empty: t.none,
      filters: [{ name: 'status', label: t.status, options: t.statuses }],
      columns: [
        {
          label: t.what,
          cell: (it) => html`${this.#charge(it)}<small class="muted">${t.kinds[it.kind]}</small>`,
        },
        {
          label: t.accused,
          cell: (it) =>
            html`<a href=${this.link('players', it.playerId)}>${nameOf(it, language)}</a>`,
        },
        { label: t.when, cell: ({ at }) => format.dateTime(at) },
        {
          label: t.match,
          cell: (it) => html`<a href=${this.link('matches', it.matchId)}>${t.seeMatch}</a>`,
        },
        { label: '', cell: (it) => this.#outcome(it) },
      ],
    })}`;
  }

  #charge(report: QueuedReport): string {
    const { offences, complaints } = this.t;
    return report.kind === 'offence' ? offences[report.offence] : complaints[report.reason];
  }

  #outcome(report: QueuedReport): TemplateResult {
    const { t } = this;
    const { closing } = report;
    if (!closing) {
      return html`<button class="button" @click=${() => this.#judge(report)}>${t.judge}</button>`;
    }
    const { verdict, actor, reason } = closing;
    return html`${badge(t.outcomes[verdict], verdict === 'dismiss' ? 'plain' : 'bad')}
      <small class="muted">${this.actorName(actor)}: ${reason}</small>`;
  }

  #judge(report: QueuedReport): void {
    const { t } = this;
    const verdicts: Record<Verdict, string> = t.verdicts;
    void this.ask({
      title: `${this.#charge(report)}: ${nameOf(report, this.language)}`,
      text: t.meanings[report.kind],
      action: t.close,
      done: t.closed,
      fields: () =>
        html`${report.kind === 'offence' ? evidenceOf(report.evidence, t) : nothing}
        ${
          report.kind === 'complaint'
            ? html`<p><a href=${this.link('players', report.reporterId)}>${t.seeReporter}</a></p>`
            : nothing
        }
        ${field(
          t.verdict,
          html`<select name="verdict">
            ${options(verdicts)}
          </select>`,
        )}`,
      run: ({ reason, values: { verdict } }) =>
        this.api.post(this.path('reports', String(report.id), 'close'), { verdict, reason }),
    });
  }
}

define('admin-reports', ReportsPage);
