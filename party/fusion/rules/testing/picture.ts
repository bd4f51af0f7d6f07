import type { Board } from '../board.ts';
import { chained, EGG, rock, type Element, type Piece } from '../piece.ts';

/*
 * Boards as text. F W E A L S are gems of fire, water, earth, air, light and shadow. In lower case
 * they are dragons: f clears its row, f| its column, f* is a drake and f@ an elder. O is an egg,
 * # a hole and . an empty cell. x and X are rocks of one and two hits, and F& is a chained gem.
 * Each ~ after a cell is a layer of ice.
 */

const LETTERS = new Map<string, Element>(
  Object.entries({ f: 'fire', w: 'water', e: 'earth', a: 'air', l: 'light', s: 'shadow' } as const),
);

function pieceOf(mark: string): Piece | null {
  if (mark === '.' || mark === '#') return null;
  if (mark === 'O') return EGG;
  if (mark === 'x' || mark === 'X') return rock(mark === 'X' ? 2 : 1);
  const element = LETTERS.get(mark.charAt(0).toLowerCase());
  if (!element) throw new Error(`No piece is drawn as ${mark}.`);
  if (mark.endsWith('&')) return chained(element);
  if (mark !== mark.toLowerCase()) return { kind: 'gem', element };
  if (mark.endsWith('*')) return { kind: 'drake', element };
  if (mark.endsWith('@')) return { kind: 'elder', element };
  return { kind: 'hatchling', element, clears: mark.endsWith('|') ? 'column' : 'row' };
}

function markOf(piece: Piece | null): string {
  if (!piece) return '.';
  if (piece.kind === 'egg') return 'O';
  if (piece.kind === 'rock') return piece.hits === 2 ? 'X' : 'x';
  const letter = piece.element.charAt(0);
  if (piece.kind === 'chained') return `${letter.toUpperCase()}&`;
  if (piece.kind === 'gem') return letter.toUpperCase();
  if (piece.kind === 'hatchling') return piece.clears === 'row' ? letter : `${letter}|`;
  return letter + (piece.kind === 'drake' ? '*' : '@');
}

export function board(text: TemplateStringsArray): Board {
  const lines = text.join('').trim().split('\n');
  const marks = lines.flatMap((line) => line.trim().split(/ +/));
  return {
    rows: lines.length,
    columns: marks.length / lines.length,
    holes: marks.map((mark) => mark === '#'),
    pieces: marks.map((mark) => pieceOf(mark.replaceAll('~', ''))),
    ice: marks.map((mark) => mark.split('~').length - 1),
  };
}

/** Indented to match a picture written in the body of a top-level test. */
export function picture({ columns, holes, pieces, ice }: Board): string {
  return pieces
    .map((piece, cell) => {
      const mark = holes[cell] ? '#' : markOf(piece) + '~'.repeat(ice[cell] ?? 0);
      return (cell % columns === 0 ? '\n    ' : ' ') + mark;
    })
    .join('');
}
