import type { Report } from '../../../party/stats/protocol.ts';
import type { Format } from '../kit/index.ts';
import type { Figure, Series, Unit } from './drawing.ts';
import type { Strings } from './strings.ts';

type Measure = keyof Report['total'];
type Line = [measure: Measure & keyof Strings['series'], Series['mark'], Series['colour']];
type Daily = Exclude<keyof Strings['figures'], 'stages' | 'funnel' | 'events'>;

function unitsOf(format: Format): Record<'count' | 'share' | 'money', Unit> {
  const short = (value: number): string =>
    value.toLocaleString(format.language, { notation: 'compact', maximumFractionDigits: 2 });
  const percent = (value: number): string => format.percent(value);
  return {
    count: { step: 1, write: (value) => format.number(value), tick: short },
    share: { step: 0.01, write: percent, tick: percent },
    money: { step: 100, write: format.reais, tick: (value) => `R$ ${short(value / 100)}` },
  };
}

const DAILY: Record<Daily, [unit: 'count' | 'share' | 'money', ...Line[]]> = {
  players: ['count', ['players', 'bar', 'sky'], ['newPlayers', 'line', 'blue']],
  retention: [
    'share',
    ['day1', 'line', 'blue'],
    ['day7', 'line', 'gold'],
    ['newPlayers', 'note', 'grey'],
  ],
  matches: [
    'count',
    ['ratedMatches', 'bar', 'blue'],
    ['privateMatches', 'bar', 'gold'],
    ['botMatches', 'bar', 'sky'],
  ],
  vira: [
    'count',
    ['granted', 'bar', 'sky'],
    ['bought', 'bar', 'blue'],
    ['earned', 'bar', 'gold'],
    ['spent', 'line', 'pink'],
    ['reclaimed', 'note', 'grey'],
  ],
  revenue: [
    'money',
    ['revenue', 'bar', 'green'],
    ['testRevenue', 'bar', 'grey'],
    ['reversed', 'note', 'grey'],
    ['pixOrders', 'note', 'grey'],
    ['pixPaid', 'note', 'grey'],
  ],
  failures: [
    'share',
    ['bootFailure', 'line', 'pink'],
    ['purchaseFailure', 'line', 'gold'],
    ['pixFailure', 'line', 'blue'],
  ],
};

export function dailyFigure(name: Daily, { days }: Report, t: Strings, format: Format): Figure {
  const units = unitsOf(format);
  const [unit, ...lines] = DAILY[name];
  const write = (date: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(format.language, { timeZone: 'UTC', ...options });
  const month = format.language === 'en' ? 'short' : '2-digit';
  const places = days.map(({ date }) => ({
    label: write(date, { weekday: 'short', day: 'numeric', month: 'short' }),
    tick: write(date, { day: '2-digit', month }),
  }));
  const series = lines.map(([measure, mark, colour]): Series => {
    const isCount = mark === 'note' && measure !== 'reversed';
    const values = days.map((day) => day[measure]);
    return {
      label: t.series[measure],
      mark,
      colour,
      values,
      write: units[isCount ? 'count' : unit].write,
    };
  });
  return { ...t.figures[name], axis: { name: t.day, places }, unit: units[unit], series };
}

export function stageFigure({ stages }: Report, t: Strings, format: Format): Figure {
  const { count, share } = unitsOf(format);
  const places = stages.map(({ stage }) => ({ label: `${t.stage} ${stage}`, tick: `${stage}` }));
  const bot = (name: 'greedy' | 'lookahead' | 'random'): Pick<Series, 'label' | 'values'> => ({
    label: t.series[name],
    values: stages.map(({ calibrated }) => calibrated?.[name] ?? null),
  });
  const real = (name: 'winRate' | 'attempts'): Pick<Series, 'label' | 'values'> => ({
    label: t.series[name],
    values: stages.map((stage) => stage[name]),
  });
  const series: Series[] = [
    { ...real('winRate'), mark: 'bar', colour: 'sky' },
    { ...bot('greedy'), mark: 'line', colour: 'pink' },
    { ...bot('lookahead'), mark: 'dashed', colour: 'green' },
    { ...bot('random'), mark: 'dashed', colour: 'blue' },
    { ...real('attempts'), mark: 'note', colour: 'grey', write: count.write },
  ];
  return { ...t.figures.stages, axis: { name: t.stage, places }, unit: share, series };
}
