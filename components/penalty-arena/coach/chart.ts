import { html, nothing, svg, type TemplateResult } from 'lit';
import { percent, pointsOf } from '../../../party/arena/rules/coach/points.ts';
import type { ReviewedKick } from '../../../party/arena/rules/coach/review.ts';
import { signed } from './advice.ts';
import type { CoachStrings } from './strings.ts';

const [LEFT, WIDTH, TOP, HEIGHT] = [38, 272, 10, 84];

/** Past this many kicks, only some are numbered, and only errors and VIP kicks get a dot. */
const MOST_NUMBERED = 14;

/** The chance to win, kick by kick. A tap picks a kick; the keyboard has the buttons below it. */
export function chart(
  text: CoachStrings,
  kicks: readonly ReviewedKick[],
  selected: number,
  select: (index: number) => void,
): TemplateResult {
  const start = kicks[0]?.before ?? 0.5;
  const chances = [start, ...kicks.map(({ after }) => after)];
  const step = WIDTH / kicks.length;
  const x = (turn: number): number => LEFT + turn * step;
  const y = (chance: number): number => TOP + (1 - chance) * HEIGHT;
  const line = chances.map((chance, turn) => `${x(turn)},${y(chance)}`).join(' ');
  const stride = Math.ceil(kicks.length / MOST_NUMBERED);
  const label = text.chartInWords(percent(start), percent(chances.at(-1) ?? start));

  const level = (chance: number): TemplateResult => svg`
    <path class="level" d="M${LEFT} ${y(chance)}h${WIDTH}" />
    <text x=${LEFT - 5} y=${y(chance) + 4} text-anchor="end">${percent(chance)}%</text>`;

  const mark = (kick: ReviewedKick, index: number): TemplateResult => {
    const { turn } = kick.reveal;
    const kind = !kick.grade ? 'vip' : pointsOf(kick).you < 0 ? 'mistake' : '';
    const radius = kind || index === selected ? 5 : stride === 1 ? 3 : 0;
    return svg`
      <circle class=${kind} cx=${x(turn)} cy=${y(kick.after)} r=${radius} />
      ${turn % stride ? nothing : svg`<text x=${x(turn)} y="112" text-anchor="middle">${turn}</text>`}
      <rect class="target" x=${x(turn - 0.7)} width=${step} height="118" @click=${() => select(index)} />`;
  };

  return html`<svg viewBox="0 0 320 118" role="img" aria-label=${label}>
    <rect class="band" x=${x(selected)} y=${TOP - 6} width=${step} height=${HEIGHT + 12} rx="4" />
    ${[0, 0.5, 1].map(level)}
    <polygon points="${LEFT},${y(0)} ${line} ${LEFT + WIDTH},${y(0)}" />
    <polyline points=${line} />
    ${kicks.map(mark)}
  </svg>`;
}

/** All that the chart shows, as text. */
export function chartTable(text: CoachStrings, kicks: readonly ReviewedKick[]): TemplateResult {
  const row = (kick: ReviewedKick): TemplateResult => {
    const { you, rival, luck } = pointsOf(kick);
    const causes = kick.grade
      ? [you, rival, luck].map((points) => html`<td>${signed(points)}</td>`)
      : html`<td colspan="3">${text.causes.vip}</td>`;
    return html`<tr>
      <th scope="row">${kick.reveal.turn}</th>
      <td>${percent(kick.after)}%</td>
      ${causes}
    </tr>`;
  };
  return html`<table>
    <tr>
      ${Object.values(text.columns).map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${kicks.map(row)}
  </table>`;
}
