import { svg, type SVGTemplateResult } from 'lit';
import { mix } from '../../core/art/colour.ts';
import { line } from '../../core/art/paint.ts';
import { scatter } from '../../core/art/light.ts';

export const ROWS = 6;
const BRICK = { width: 38, height: 21 };

/** The Super Muralha, by each brick's centre. Every other row starts and ends with half of one. */
export const BRICKS = Array.from({ length: ROWS }, (_, row) =>
  (row % 2 ? [0.5, 1, 1, 1, 1, 1, 1, 1, 0.5] : [1, 1, 1, 1, 1, 1, 1, 1]).map((length, i) => ({
    row,
    width: length * BRICK.width,
    x: ((row % 2 && i ? i - 4.5 : i - 4) + length / 2) * BRICK.width,
    y: 2 - (row + 0.5) * BRICK.height,
  })),
).flat();

export type Brick = (typeof BRICKS)[number];

/** A brick in its place across the goal, or `loose` on the origin. */
export const brick = ({ x, y, width }: Brick, loose = false): SVGTemplateResult => svg`
  <g transform="translate(${(loose ? 0 : x) - width / 2} ${(loose ? 0 : y) - BRICK.height / 2})">
    <rect width=${width} height=${BRICK.height} rx="3" stroke="#5e1a0c" stroke-width="2"
      fill=${mix('#ff8a4a', '#d63d1a', scatter(x + y))} />
    ${line(`M4 4.5H${width - 4}`, '#ffe6cf', 2.4, 0.5)}
  </g>`;
