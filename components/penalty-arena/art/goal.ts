import { svg, type SVGTemplateResult } from 'lit';
import { xy, type Point } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { NIGHT, WHITE } from './palette.ts';

const MOUTH = { half: 157, top: -132, bottom: 0 };
const BACK = { half: 126, top: -112, bottom: -20 };
const COLUMNS = 22;
const ROWS = 9;

const knot = ({ half, top, bottom }: typeof MOUTH, column: number, row: number): Point => [
  half * ((2 * column) / COLUMNS - 1),
  top + ((bottom - top) * row) / ROWS,
];

/** Knots near the ball are pushed apart and lifted, which reads as a pocket in the net. */
function stretched([x, y]: Point, impact: Point | undefined): Point {
  if (!impact) return [x, y];
  const [across, down] = [x - impact[0], y - impact[1]];
  const pull = Math.exp(-(across ** 2 + down ** 2) / 1900);
  return [x + across * pull * 0.75, y + (down * 0.75 - 7) * pull];
}

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, i) => i);
const cord = (knots: Point[]): string => `M${knots.map(xy).join(' ')}`;

/** The net at rest, or bulging around the point where a ball hit it. */
export function net(impact?: Point): SVGTemplateResult {
  const back = (column: number, row: number): Point => stretched(knot(BACK, column, row), impact);
  const hanging = upTo(COLUMNS).map((column) =>
    cord([knot(MOUTH, column, 0), ...upTo(ROWS).map((row) => back(column, row))]),
  );
  const level = upTo(ROWS).map((row) =>
    cord([
      knot(MOUTH, 0, row),
      ...upTo(COLUMNS).map((column) => back(column, row)),
      knot(MOUTH, COLUMNS, row),
    ]),
  );
  const sides = 'M-146-7V-125H146V-7M-135-14V-118H135V-14';
  return line([...hanging, ...level, sides].join(''), '#e6efff', 0.8, 0.55);
}

/** The dark inside the goal, which lets the keeper stand out from the crowd. */
export const goalShade = (): SVGTemplateResult => svg`
  ${flat('M-157-132H157V0H-157Z', '#070c35', 0.45)}
  ${flat('M-126-112H126V-20H-126Z', '#0d1a66', 0.6)}
  ${line('M-157 0l31-20H126L157 0M-157-132l31 20v92M157-132l-31 20v92', '#c4d2f5', 1.8, 0.85)}`;

export const posts = (): SVGTemplateResult => svg`
  ${line('M-157 0V-132H157V0', NIGHT, 10)}${line('M-157 0V-132H157V0', '#b4c3ec', 7.5)}
  ${line('M-158-1V-133H156V-1', WHITE, 4.5)}`;
