import { columnOf, rowOf, type Cell } from '../../../party/fusion/rules/board.ts';
import type { Piece } from '../../../party/fusion/rules/piece.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import type { Strings } from '../strings.ts';
import type { GridStrings } from './strings.ts';

export type Labels = GridStrings & Pick<Strings, 'elements'>;

function nameOf(piece: Piece, t: Labels): string {
  if (piece.kind === 'egg') return t.egg;
  if (piece.kind === 'rock') return t.rock(piece.hits);
  const element = t.elements[piece.element];
  if (piece.kind === 'gem') return element;
  if (piece.kind === 'chained') return `${element} ${t.chained}`;
  const dragon = t.dragonOf(t.dragons[piece.kind], element);
  return piece.kind === 'hatchling' ? `${dragon} ${t.lines[piece.clears]}` : dragon;
}

export const dropsLabel = ({ nextDrops }: RunView, t: Labels): string =>
  `${t.nextDrops}: ${nextDrops.map((element) => t.elements[element]).join(', ')}`;

/** A cell's accessible name: what it holds, with no comma in that, and then where it is. */
export function cellLabel({ board, boss }: RunView, cell: Cell, t: Labels): string {
  const [piece, ice] = [board.pieces[cell], board.ice[cell]];
  const what = [
    piece ? nameOf(piece, t) : t.hole,
    ice && t.onIce(ice),
    boss?.threatened.includes(cell) && t.threatened,
  ];
  return t.cell(what.filter(Boolean).join(' '), rowOf(board, cell) + 1, columnOf(board, cell) + 1);
}
