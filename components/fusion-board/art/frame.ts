import { html, type TemplateResult } from 'lit';
import {
  cellsWhere,
  columnOf,
  rowOf,
  type Board,
  type Cell,
} from '../../../party/fusion/rules/board.ts';
import { flat, line } from '../../core/art/paint.ts';
import { downward, place } from './drawing.ts';

const CELL = 44;
const INK = '#3a1430';

/** The cells and the golden rim, which follows the board's shape around its holes. */
export function frameArt(board: Board): TemplateResult {
  const squares = (test: (cell: Cell) => boolean): string =>
    cellsWhere(board, test)
      .map(
        (cell) =>
          `M${columnOf(board, cell) * CELL} ${rowOf(board, cell) * CELL}h${CELL}v${CELL}h-${CELL}Z`,
      )
      .join('');
  // Every cell is outlined, and the fill then hides all but the lines around the whole.
  const all = squares(() => true);
  const light = squares((cell) => (rowOf(board, cell) + columnOf(board, cell)) % 2 === 1);
  return html`
    <svg
      class="frame"
      viewBox="0 0 ${board.columns * CELL} ${board.rows * CELL}"
      aria-hidden="true"
    >
      ${[
        downward('rim', '#ffd565', '#f0a21c', '#f0a21c', '#e08a14'),
        place([0, 4], [line(all, INK, 16), line(all, '#8a440c', 13)]),
        line(all, INK, 16),
        line(all, '#ffe58a', 13),
        place([0, 0.8], line(all, 'url(#rim)', 11.5)),
        line(all, INK, 4),
        flat(all, '#232b4a'),
        flat(light, '#2e385c'),
      ]}
    </svg>
  `;
}
