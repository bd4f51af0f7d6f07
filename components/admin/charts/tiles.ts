import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../party/stats/protocol.ts';
import { badge, type Format } from '../kit/index.ts';
import type { Strings } from './strings.ts';

const percentOf = (rate: number | null, format: Format): string =>
  rate === null ? '—' : format.percent(rate);

/** The period at a glance. */
export function totalTiles({ total, days }: Report, t: Strings, format: Format): TemplateResult {
  const { tiles } = t;
  const number = (value: number): string => format.number(value);
  const average = total.players / days.length;
  const issued = total.granted + total.bought + total.earned;
  const rows: [name: string, value: string, aside: string][] = [
    [
      tiles.today,
      number(days.at(-1)?.players ?? 0),
      tiles.average(number(Number(average.toFixed(average < 10 ? 1 : 0)))),
    ],
    [t.series.newPlayers, number(total.newPlayers), tiles.inPeriod],
    [
      tiles.day1,
      percentOf(total.day1, format),
      total.day1 === null ? t.unknown : tiles.day7(percentOf(total.day7, format)),
    ],
    [
      tiles.matches,
      number(total.ratedMatches + total.privateMatches + total.botMatches),
      tiles.againstBots(number(total.botMatches)),
    ],
    [tiles.issued, number(issued), tiles.spent(number(total.spent))],
    [
      t.series.revenue,
      format.reais(total.revenue),
      total.testRevenue
        ? tiles.test(format.reais(total.testRevenue))
        : tiles.paid(number(total.pixPaid), number(total.pixOrders)),
    ],
  ];
  return html`<dl class="tiles">
    ${rows.map(
      ([name, value, aside]) =>
        html`<div class="card">
          <dt class="muted">${name}</dt>
          <dd class="value">${value}</dd>
          <dd class="muted">${aside}</dd>
        </div>`,
    )}
  </dl>`;
}

/** The share that each must stay under. The others are only watched. */
const CEILINGS = {
  bootFailure: 0.005,
  slowBoots: null,
  purchaseFailure: 0.01,
  pixFailure: 0.01,
  consentRate: null,
} as const;

export function targetTiles({ total }: Report, t: Strings, format: Format): TemplateResult {
  const row = (name: keyof typeof CEILINGS): TemplateResult => {
    const [rate, ceiling] = [total[name], CEILINGS[name]];
    const verdict =
      rate === null || ceiling === null
        ? nothing
        : badge(rate < ceiling ? t.met : t.missed, rate < ceiling ? 'good' : 'bad');
    return html`<dt>
        ${t.series[name]}
        ${ceiling ? html`<small class="muted">${t.under(format.percent(ceiling))}</small>` : nothing}
      </dt>
      <dd>
        ${verdict}
        ${rate === null ? html`<small class="muted">${t.unknown}</small>` : format.percent(rate)}
      </dd>`;
  };
  return html`<dl class="targets">
    ${(Object.keys(CEILINGS) as (keyof typeof CEILINGS)[]).map(row)}
  </dl>`;
}
