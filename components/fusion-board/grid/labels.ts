import { columnOf, rowOf, type Board, type Cell } from '../../../party/fusion/rules/board.ts';
import type { Element, Piece } from '../../../party/fusion/rules/piece.ts';
import type { Strings } from '../strings.ts';

function nameOf(piece: Piece, t: Strings): string {
  if (piece.kind === 'egg') return t.egg;
  const element = t.elements[piece.element];
  if (piece.kind === 'gem') return element;
  const dragon = t.dragonOf(t.dragons[piece.kind], element);
  return piece.kind === 'hatchling' ? `${dragon} ${t.lines[piece.clears]}` : dragon;
}

export const dropsLabel = (drops: readonly Element[], t: Strings): string =>
  `${t.nextDrops}: ${drops.map((element) => t.elements[element]).join(', ')}`;

/** A cell's accessible name: what it holds, with no comma in that, and then where it is. */
export function cellLabel(board: Board, cell: Cell, t: Strings): string {
  const [piece, ice] = [board.pieces[cell], board.ice[cell]];
  const name = piece ? nameOf(piece, t) : t.hole;
  const what = ice ? `${name} ${t.onIce(ice)}` : name;
  return t.cell(what, rowOf(board, cell) + 1, columnOf(board, cell) + 1);
}
