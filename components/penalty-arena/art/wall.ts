import { svg, type SVGTemplateResult } from 'lit';
import { mix } from '../../core/art/colour.ts';
import { line } from '../../core/art/paint.ts';
import { scatter } from '../../core/art/light.ts';

const ROWS = 6;
const BRICK = { width: 38, height: 21 };

/** Every other row starts and ends with half a brick. */
const BRICKS = Array.from({ length: ROWS }, (_, row) =>
  (row % 2 ? [0.5, 1, 1, 1, 1, 1, 1, 1, 0.5] : [1, 1, 1, 1, 1, 1, 1, 1]).map((length, i) => ({
    row,
    width: length * BRICK.width,
    x: (row % 2 && i ? i - 4.5 : i - 4) * BRICK.width,
    y: 2 - (row + 1) * BRICK.height,
  })),
).flat();

const clamped = (value: number): number => Math.min(1, Math.max(0, value));

/**
 * The Super Muralha across the goal. Its rows drop into place as `built` goes from 0 to 1, and
 * the bricks around `breach` fly off as `broken` does.
 */
export const wall = (built: number, broken: number, breach: number): SVGTemplateResult[] =>
  BRICKS.map(({ row, width, x, y }, i) => {
    const laid = clamped(built * 2.2 - row * 0.18 - scatter(i) * 0.3);
    const [across, down] = [x + width / 2 - breach, y + 92];
    const blown = Math.hypot(across, down) < 62 ? broken : 0;
    const left = x + across * blown * 2.2;
    const top = y - (1 - laid) ** 2 * 70 + down * blown * 2 + blown ** 2 * 40;
    return svg`
      <g opacity=${clamped(laid * 3) * (1 - blown ** 4)}
        transform="translate(${left} ${top}) rotate(${blown * (scatter(i) - 0.5) * 240})">
        <rect width=${width} height=${BRICK.height} rx="3" stroke="#5e1a0c" stroke-width="2"
          fill=${mix('#ff8a4a', '#d63d1a', scatter(i))} />
        ${line(`M4 4.5H${width - 4}`, '#ffe6cf', 2.4, 0.5)}
      </g>`;
  });
