import { css, html, type TemplateResult } from 'lit';
import type { Board, Cell, Slide } from '../../../party/fusion/rules/board.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, icon } from '../art/drawing.ts';
import { spotOf } from '../motion/sprite.ts';

const INK = '#3a1430';
const CORNERS = 'M-20-9V-20H-9M9-20H20V-9M20 9V20H9M-9 20H-20V9';

const sights = icon([
  flat('M-20-20H20V20H-20Z', '#ff2d55', 0.25),
  line(CORNERS, INK, 6.5),
  line(CORNERS, '#ff4d6d', 3.5),
  edged('M14-22L22-7H6Z', '#ffd21f', INK, 1.6),
  line('M14-17v4m0 3v.2', INK, 2),
]);

/** A glove whose fingertip is at the top left. */
const hand = icon([
  edged(
    'M-13-15C-16-21-9-24-6-19L0-9Q4-13 7-8Q12-11 14-5Q19-6 20 0Q24 11 14 17Q6 21-2 16L-14 9C-19 5-15 0-11 2L-4 5Z',
    '#fffaf0',
    INK,
    2,
  ),
  line('M0-9l3 5M7-8l2.5 5M14-5l1.5 4', INK, 1.4),
]);

function place(board: Board, cell: Cell, prefix = ''): string {
  const { x, y } = spotOf(board, cell);
  return `--${prefix}x: ${x}; --${prefix}y: ${y};`;
}

/** The cells that the boss will attack after the next move. */
export const threatMarks = (board: Board, cells: readonly Cell[]): TemplateResult =>
  html`<div class="marks threats">
    ${cells.map((cell) => html`<div class="mark" .style=${place(board, cell)}>${sights}</div>`)}
  </div>`;

/** A ring on each cell of a swap, and a hand that makes it. */
export const hintMarks = (board: Board, { from, to }: Slide): TemplateResult =>
  html`<div class="marks hint">
    ${[from, to].map((cell) => html`<div class="mark ring" .style=${place(board, cell)}></div>`)}
    <div class="mark hand" .style=${place(board, from) + place(board, to, 'to-')}>${hand}</div>
  </div>`;

export const markStyles = css`
  .marks {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .mark {
    position: absolute;
    top: calc(var(--y) * var(--cell));
    left: calc(var(--x) * var(--cell));
    width: var(--cell);
    height: var(--cell);
  }
  .threats,
  .ring,
  .turbo {
    animation: glow 0.6s ease-in-out infinite alternate;
  }
  .ring {
    border-radius: 20%;
    box-shadow:
      inset 0 0 0 3px #fff,
      0 0 12px 3px #ffe58a;
  }
  .hand {
    translate: 42% 52%;
    scale: 1.15;
    animation: swipe 1.5s ease-in-out infinite;
  }
  .turbo {
    position: absolute;
    inset: 0;
    animation-play-state: var(--_idle, running);
  }
  .turbo .frame {
    filter: drop-shadow(0 0 4px #fff) drop-shadow(0 0 6px #ffe03d) drop-shadow(0 0 10px #ff8a1c);
  }
  @keyframes glow {
    to {
      opacity: 0.55;
    }
  }
  @keyframes swipe {
    0%,
    100% {
      opacity: 0;
    }
    15%,
    80% {
      opacity: 1;
    }
    25% {
      transform: none;
    }
    65%,
    100% {
      transform: translate(
        calc((var(--to-x) - var(--x)) * 87%),
        calc((var(--to-y) - var(--y)) * 87%)
      );
    }
  }
`;
