import { percent, type StageReport } from './report.ts';
import type { BotName } from './trial.ts';

/** In drawing order: the greedy bot, which the curve is tuned to, ends on top. */
const SERIES: readonly { bot: BotName; label: string; mark: string; stroke: string }[] = [
  { bot: 'random', label: 'random', mark: '·', stroke: 'stroke="#6b7280" stroke-dasharray="2 4"' },
  {
    bot: 'lookahead',
    label: 'look-ahead',
    mark: '+',
    stroke: 'stroke="#0f766e" stroke-dasharray="7 4"',
  },
  { bot: 'greedy', label: 'greedy', mark: '●', stroke: 'stroke="#c2410c" stroke-width="3"' },
];

const TEXT_ROWS = 20;

/** One column for each stage, and one row for each five points. */
export function textChart(stages: readonly StageReport[]): string {
  const lines = Array.from({ length: TEXT_ROWS + 1 }, (_, i) => {
    const level = TEXT_ROWS - i;
    const marks = stages.map(
      ({ winRate }) =>
        SERIES.findLast(({ bot }) => Math.round(winRate[bot] * TEXT_ROWS) === level)?.mark ?? ' ',
    );
    return `${(level % 4 === 0 ? percent(level / TEXT_ROWS) : '').padStart(4)} │${marks.join('')}`;
  });
  const tens = stages.filter(({ id }) => id % 10 === 0);
  return [
    ...lines,
    `     └${stages.map(({ goal }) => (goal === 'boss' ? '┴' : '─')).join('')}`,
    `stage ${tens.map(({ id }) => String(id).padStart(10)).join('')}`,
    `      ${SERIES.map(({ mark, label }) => `${mark} ${label}`).join('   ')}   ┴ boss`,
  ].join('\n');
}

const PLOT = { left: 56, top: 48, width: 800, height: 300 };

export function svgChart(stages: readonly StageReport[]): string {
  const { left, top, width, height } = PLOT;
  const x = (id: number): number => Math.round(left + ((id - 1) / (stages.length - 1)) * width);
  const y = (rate: number): number => Math.round(top + (1 - rate) * height);
  const rule = (path: string): string => `<path d="${path}" stroke="#e5e7eb"/>`;
  const text = (atX: number, atY: number, anchor: string, words: string): string =>
    `<text x="${atX}" y="${atY}" text-anchor="${anchor}" fill="#1f2937">${words}</text>`;

  const rates = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (rate) =>
      rule(`M${left} ${y(rate)}h${width}`) + text(left - 8, y(rate) + 5, 'end', percent(rate)),
  );
  const bosses = stages
    .filter(({ goal }) => goal === 'boss')
    .map(
      ({ id }) =>
        rule(`M${x(id)} ${top}v${height}`) + text(x(id), y(0) + 22, 'middle', `${id} (boss)`),
    );
  const curves = SERIES.map(({ bot, label, stroke }, i) => {
    const points = stages.map(({ id, winRate }) => `${x(id)} ${y(winRate[bot])}`).join(' ');
    const key = left + 420 + i * 136;
    return `<path d="M${points}M${key} 20h30" ${stroke}/>${text(key + 36, 25, 'start', label)}`;
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 385" font-family="sans-serif" font-size="14" fill="none" stroke-width="1.5" stroke-linejoin="round">',
    '<rect width="900" height="385" fill="#fff"/>',
    text(left, 25, 'start', 'Runs won with no boosters, by stage'),
    ...rates,
    ...bosses,
    ...curves,
    '</svg>\n',
  ].join('\n');
}
