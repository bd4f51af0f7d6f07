import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../party/stats/protocol.ts';
import { EVENT_GROUPS, type EventGroup } from '../../../party/stats/rules/events.ts';
import { define } from '../../core/define.ts';
import { AdminPage, icon, kitStyles, Resource, tabs, withQuery } from '../kit/index.ts';
import { topStyles } from './chart.styles.ts';
import './chart.ts';
import { eventStrings } from './event-strings.ts';
import { dailyFigure, stageFigure } from './figures.ts';
import { styles } from './page.styles.ts';
import { strings, type Strings } from './strings.ts';
import { targetTiles, totalTiles } from './tiles.ts';

const PERIODS = [7, 30, 90];
const USUAL_PERIOD = 30;

/** The console's home: how the business did over the last days. Its parameter is how many. */
export default class ChartsPage extends AdminPage<Strings> {
  static override styles = [kitStyles, styles, topStyles];

  protected readonly strings = strings;

  readonly #report = new Resource<Report>(this, () =>
    withQuery(this.path('stats'), { days: this.#days }),
  );

  get #days(): number {
    return PERIODS.find((days) => String(days) === this.params[0]) ?? USUAL_PERIOD;
  }

  protected renderPage(): TemplateResult {
    const { t } = this;
    const actions = html`<button class="button" @click=${() => this.refresh()}>
        ${icon('refresh')}${this.kit.refresh}
      </button>
      ${this.#export('days', t.title, 'button')}`;
    const periods = PERIODS.map((days) => ({
      label: t.lastDays(days),
      href: this.link('charts', String(days)),
      isCurrent: days === this.#days,
    }));
    return html`${this.heading(t.title, t.lead, actions)} ${tabs(periods)}
    ${this.#report.render((report) => this.#dashboard(report))}`;
  }

  #dashboard(report: Report): TemplateResult {
    const { t, format } = this;
    const daily = (name: Parameters<typeof dailyFigure>[0]): TemplateResult =>
      html`<admin-chart
        class="card"
        .figure=${dailyFigure(name, report, t, format)}
      ></admin-chart>`;
    const isEmpty =
      !Object.values(report.total).some(Boolean) && !report.events.some(({ count }) => count);
    return html`${isEmpty ? html`<p class="notice info">${t.empty}</p>` : nothing}
      ${totalTiles(report, t, format)}
      <div class="figures">
        ${daily('players')} ${daily('retention')} ${daily('matches')} ${this.#funnel(report)}
        <admin-chart class="card wide" .figure=${stageFigure(report, t, format)}>
          ${this.#export('stages', t.figures.stages.title)}
        </admin-chart>
        ${daily('vira')} ${daily('revenue')} ${daily('failures')}
        <section class="card stack">
          ${this.#title(t.targets)}${targetTiles(report, t, format)}
        </section>
      </div>
      ${this.#events(report)}`;
  }

  #title({ title, note }: { title: string; note: string }, table?: string): TemplateResult {
    return html`<div class="top">
      <div>
        <h2>${title}</h2>
        <small class="muted">${note}</small>
      </div>
      ${table ? this.#export(table, title) : nothing}
    </div>`;
  }

  #export(table: string, of: string, kind = 'button quiet'): TemplateResult {
    const query = { table, days: this.#days, lang: this.language };
    const save = async (): Promise<void> => {
      const path = withQuery(this.path('stats', 'export'), query);
      const saved = await this.api.download(path, `${this.partner}-${table}.csv`);
      if (!saved.ok) this.toast(this.explain(saved.error), true);
    };
    return html`<button class=${kind} aria-label="${this.t.export}: ${of}" @click=${save}>
      ${icon('download')}CSV
    </button>`;
  }

  #funnel({ funnel }: Report): TemplateResult {
    const { t, format } = this;
    // Browsers count the first two steps, and a blocker can leave them short of the server's.
    const most = Math.max(1, ...funnel.map(({ players }) => players));
    const steps = funnel.map(
      ({ step, players }) =>
        html`<li>
          <span>${t.steps[step]}</span>
          <b>${format.number(players)}</b>
          <span class="muted">${format.percent(players / most)}</span>
          <svg aria-hidden="true" width="100%" height="12">
            <rect class="track" width="100%" height="12" rx="4" />
            <rect width="${(100 * players) / most}%" height="12" rx="4" />
          </svg>
        </li>`,
    );
    return html`<section class="card stack">
      ${this.#title(t.figures.funnel, 'funnel')}
      <ol class="funnel">
        ${steps}
      </ol>
    </section>`;
  }

  #events({ events }: Report): TemplateResult {
    const words = eventStrings[this.language];
    const counts = new Map(events.map(({ name, count }) => [name, count]));
    const group = (name: EventGroup): TemplateResult =>
      html`<div>
        <h3>${words.groups[name]}</h3>
        <dl>
          ${EVENT_GROUPS[name].map(
            (event) =>
              html`<dt>${words.events[event]} <code class="muted">${event}</code></dt>
                <dd>${this.format.number(counts.get(event) ?? 0)}</dd>`,
          )}
        </dl>
      </div>`;
    return html`<section class="card stack">
      ${this.#title(this.t.figures.events, 'events')}
      <div class="events">${(Object.keys(EVENT_GROUPS) as EventGroup[]).map(group)}</div>
    </section>`;
  }
}

define('admin-charts', ChartsPage);
