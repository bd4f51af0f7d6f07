import type { Day, Life } from './life.ts';

interface Panel {
  figure: keyof Day;
  title: string;
  colour: string;
}

const PANELS: readonly Panel[] = [
  { figure: 'stagesWon', title: 'Stages won', colour: '#c2410c' },
  { figure: 'creatures', title: 'Creatures discovered', colour: '#0f766e' },
  { figure: 'gold', title: 'Gold held', colour: '#a16207' },
  { figure: 'gems', title: 'Gems held', colour: '#7e22ce' },
];

const topOf = (lives: readonly Life[], figure: keyof Day): number =>
  Math.max(1, ...lives.flatMap(({ days }) => days.map((day) => day[figure])));

const BLOCKS = ' ▁▂▃▄▅▆▇█';
const TEXT_ROWS = 4;

/** Each day's median over the seeds. */
function mediansOf(lives: readonly Life[], figure: keyof Day): number[] {
  return (lives[0]?.days ?? []).map((_, i) => {
    const values = lives.map(({ days }) => days[i]?.[figure] ?? 0).sort((a, b) => a - b);
    return values[Math.floor(values.length / 2)] ?? 0;
  });
}

/** One column for each day. */
export function lifeText(lives: readonly Life[]): string {
  const panels = PANELS.flatMap(({ figure, title }) => {
    const values = mediansOf(lives, figure);
    const top = Math.max(1, ...values);
    const rows = Array.from({ length: TEXT_ROWS }, (_, row) => {
      const eighths = (value: number): number =>
        Math.round(((value / top) * TEXT_ROWS - (TEXT_ROWS - 1 - row)) * 8);
      const bars = values.map((value) => BLOCKS.charAt(Math.max(0, Math.min(8, eighths(value)))));
      return `${(row === 0 ? String(top) : '').padStart(6)} │${bars.join('')}`;
    });
    return [`        ${title}`, ...rows];
  });
  const tens = (lives[0]?.days ?? []).flatMap((_, i) => (i % 10 === 9 ? [i + 1] : []));
  return [...panels, `    day ${tens.map((day) => String(day).padStart(10)).join('')}`].join('\n');
}

const PLOT = { left: 64, top: 40, width: 360, height: 160, across: 450, down: 225 };

function svgPanel(lives: readonly Life[], { figure, title, colour }: Panel, place: number): string {
  const { width, height } = PLOT;
  const left = PLOT.left + (place % 2) * PLOT.across;
  const top = PLOT.top + Math.floor(place / 2) * PLOT.down;
  const [length, most] = [lives[0]?.days.length ?? 1, topOf(lives, figure)];
  const x = (day: number): number => Math.round(left + (day / length) * width);
  const y = (value: number): number => Math.round(top + (1 - value / most) * height);
  const text = (atX: number, atY: number, anchor: string, words: string | number): string =>
    `<text x="${atX}" y="${atY}" text-anchor="${anchor}" fill="#1f2937">${words}</text>`;
  const levels = [0, Math.round(most / 2), most].map(
    (value) =>
      `<path d="M${left} ${y(value)}h${width}" stroke="#e5e7eb"/>` +
      text(left - 8, y(value) + 5, 'end', value),
  );
  const curves = lives.map(({ days }) => {
    const points = days.map((day, i) => `${x(i + 1)} ${y(day[figure])}`).join(' ');
    return `<path d="M${points}" stroke="${colour}" opacity=".5"/>`;
  });
  return [
    `<rect x="${x(14)}" y="${top}" width="${x(28) - x(14)}" height="${height}" fill="#f3f4f6"/>`,
    text(left, top - 14, 'start', title),
    ...levels,
    ...[14, 28, length].map((day) => text(x(day), y(0) + 20, 'middle', `day ${day}`)),
    ...curves,
  ].join('\n');
}

/** One line for each seed. The band is where the campaign should end. */
export const lifeSvg = (lives: readonly Life[]): string =>
  [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 920 460" font-family="sans-serif" font-size="14" fill="none" stroke-width="1.5" stroke-linejoin="round">',
    '<rect width="920" height="460" fill="#fff"/>',
    ...PANELS.map((panel, place) => svgPanel(lives, panel, place)),
    '</svg>\n',
  ].join('\n');
