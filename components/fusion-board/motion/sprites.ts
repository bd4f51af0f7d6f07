import { gsap } from 'gsap';
import { render } from 'lit';
import { columnOf, rowOf, type Board, type Cell } from '../../../party/fusion/rules/board.ts';
import type { Piece } from '../../../party/fusion/rules/piece.ts';
import { icon, type Art } from '../art/drawing.ts';
import { pieceArt } from '../art/pieces.ts';
import { iceArt } from '../art/props.ts';

/** A place as GSAP moves a cell-sized node: in percent of a cell, so that no scale matters. */
export interface Spot {
  xPercent: number;
  yPercent: number;
}

export const spotAt = (row: number, column: number): Spot => ({
  xPercent: column * 100,
  yPercent: row * 100,
});

export const spotOf = (board: Board, cell: Cell): Spot =>
  spotAt(rowOf(board, cell), columnOf(board, cell));

export const centreOf = ({ rows, columns }: Board): Spot =>
  spotAt((rows - 1) / 2, (columns - 1) / 2);

/** A drawing, and a name that is the same for all that look the same. */
export interface Look {
  name: string;
  draw: () => Art;
}

export const pieceLook = (piece: Piece): Look => ({
  name: [piece.kind, piece.element, 'clears' in piece && piece.clears].filter(Boolean).join(' '),
  draw: () => pieceArt(piece),
});

export const iceLook = (layers: number): Look => ({
  name: `ice ${layers}`,
  draw: () => iceArt(layers),
});

const originals = new Map<string, HTMLElement>();

/** A cascade needs dozens of sprites in one frame, and cloning costs far less than rendering. */
export function stamp({ name, draw }: Look): HTMLElement {
  let original = originals.get(name);
  if (!original) {
    original = Object.assign(document.createElement('div'), { className: 'sprite' });
    original.dataset.look = name;
    render(icon(draw()), original);
    originals.set(name, original);
  }
  return original.cloneNode(true) as HTMLElement;
}

interface Arrival {
  cell: Cell;
  look: Look;
  pose: Spot & gsap.TweenVars;
}

/** One layer of the board: at most one sprite in each cell. Lit leaves its children alone. */
export class Sprites {
  readonly #layer: HTMLElement;
  #byCell: (HTMLElement | undefined)[] = [];

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  at(cell: Cell): HTMLElement | undefined {
    return this.#byCell[cell];
  }

  /** All are put on the page before any is placed, since placing makes GSAP force a layout. */
  add<Item extends Arrival>(arrivals: readonly Item[]): [HTMLElement, Item][] {
    const added = arrivals.map((arrival): [HTMLElement, Item] => [
      (this.#byCell[arrival.cell] = this.#layer.appendChild(stamp(arrival.look))),
      arrival,
    ]);
    for (const [sprite, { pose }] of added) gsap.set(sprite, { ...pose });
    return added;
  }

  /** Frees a cell. Its sprite stays on screen until whoever took it removes it. */
  take(cell: Cell): HTMLElement | undefined {
    const sprite = this.#byCell[cell];
    this.#byCell[cell] = undefined;
    return sprite;
  }

  /** Reassigns sprites to cells, all at once, and leaves their motion to the caller. */
  move<Move extends { from: Cell; to: Cell }>(moves: readonly Move[]): [HTMLElement, Move][] {
    const lifted = moves.map((move) => [this.take(move.from), move] as const);
    return lifted.flatMap(([sprite, move]): [HTMLElement, Move][] => {
      this.#byCell[move.to] = sprite;
      return sprite ? [[sprite, move]] : [];
    });
  }

  /** Labels sprites for the style sheet, and clears every other label. */
  mark(marks: Map<Cell, string>): void {
    for (const sprite of this.#layer.querySelectorAll('[data-mark]'))
      sprite.removeAttribute('data-mark');
    for (const [cell, mark] of marks) this.at(cell)?.setAttribute('data-mark', mark);
  }

  /** Shows exactly these looks, at rest, whatever was on screen. */
  show(board: Board, looks: (Look | undefined)[]): void {
    const kept = looks.map((look, cell) => {
      const sprite = this.#byCell[cell];
      return sprite?.dataset.look === look?.name ? sprite : undefined;
    });
    for (const sprite of [...this.#layer.children]) {
      if (!kept.includes(sprite as HTMLElement)) sprite.remove();
    }
    this.#byCell = kept;
    for (const [cell, sprite] of kept.entries()) {
      if (sprite) gsap.set(sprite, { ...spotOf(board, cell), scale: 1 });
    }
    this.add(
      looks.flatMap((look, cell) =>
        look && !kept[cell] ? { cell, look, pose: spotOf(board, cell) } : [],
      ),
    );
  }
}
