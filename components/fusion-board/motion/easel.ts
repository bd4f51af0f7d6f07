import type { Board } from '../../../party/fusion/rules/board.ts';
import { gem, isFixed, type Element, type Piece } from '../../../party/fusion/rules/piece.ts';
import { isUnseen } from '../../core/visibility.ts';
import { Damage, type Stamp } from './damage.ts';
import { Layer } from './layer.ts';
import { iceLook, pieceLook } from './looks.ts';
import { press } from './press.ts';
import { Sheet } from './sheet.ts';
import { spotOf, type Spot, type Sprite } from './sprite.ts';

/** In cells: how far effects may spill past the board, and the gap under the tray. */
const SPILL = 0.6;
export const TRAY_HEIGHT = 0.9;
const TRAY_GAP = 0.22;

/**
 * Draws the board's sprites on one canvas, and only when they have changed. As elements, each would
 * be a layer for the browser to sort out on every frame, which alone takes a slow phone's budget.
 */
export class Easel {
  readonly ice = new Layer();
  readonly tiles = new Layer();
  /** Rocks and chained gems, which other pieces fall behind. */
  readonly blockers = new Layer();
  readonly tray = new Layer();
  /** Whatever lives for one step only. */
  readonly effects = new Set<Sprite>();
  readonly captions = new Set<Sprite>();
  readonly sheet: Sheet;

  readonly #canvas: HTMLCanvasElement;
  readonly #damage = new Damage();
  /** In the canvas's pixels: a cell's side, and the middle of the first cell. */
  #cell = 0;
  #origin: Spot = { x: 0, y: 0 };
  #isStale = false;
  #style = '';

  constructor(canvas: HTMLCanvasElement, bench: SVGGElement) {
    this.#canvas = canvas;
    this.sheet = new Sheet(bench);
    // A phone that is short of memory wipes the canvases of a tab in the background.
    canvas.addEventListener('contextrestored', () => {
      this.sheet.forget();
      this.#repaint();
    });
  }

  layerOf(piece: Piece | null | undefined): Layer {
    return isFixed(piece) ? this.blockers : this.tiles;
  }

  /** Shows exactly this board, at rest. */
  show(board: Board): void {
    for (const layer of [this.ice, this.tiles, this.blockers]) layer.clear();
    for (const [cell, piece] of board.pieces.entries()) {
      const [spot, layers] = [spotOf(board, cell), board.ice[cell]];
      if (piece) this.layerOf(piece).add(cell, pieceLook(piece), spot);
      if (layers) this.ice.add(cell, iceLook(layers), spot);
    }
    this.redraw();
  }

  showDrops(drops: readonly Element[]): void {
    this.tray.clear();
    for (const [x, element] of drops.entries()) {
      this.tray.add(x, pieceLook(gem(element)), {
        x,
        y: -0.5 - (TRAY_HEIGHT + TRAY_GAP) / 2,
        scale: 0.55,
      });
    }
    this.redraw();
  }

  /**
   * Covers the board, its tray, and the spots outside it that things fly to.
   * @param side A cell's side, in CSS pixels.
   */
  fit(last: Spot, reach: Spot[], side: number, density: number): void {
    const cell = Math.round(side * density);
    const spots = [{ x: 0, y: -TRAY_HEIGHT }, last, ...reach];
    const span = (axis: keyof Spot): [number, number] => {
      const values = spots.map((spot) => spot[axis] * cell);
      const margin = (0.5 + SPILL) * cell;
      const start = Math.floor(Math.min(...values) - margin);
      return [start, Math.ceil(Math.max(...values) + margin) - start];
    };
    const [[left, width], [top, height]] = [span('x'), span('y')];
    const px = (pixels: number): string => `${cell && (pixels * side) / cell}px`;
    const style = `left: ${px(left + cell / 2)}; top: ${px(top + cell / 2)};
      width: ${px(width)}; height: ${px(height)}`;
    if (style === this.#style && cell === this.#cell) return;
    Object.assign(this.#canvas, { width, height });
    this.#canvas.style.cssText = this.#style = style;
    this.#cell = cell;
    this.#origin = { x: -left, y: -top };
    this.sheet.resize(cell);
    this.#repaint();
  }

  #repaint(): void {
    this.#damage.add({ left: 0, top: 0, right: this.#canvas.width, bottom: this.#canvas.height });
    this.redraw();
  }

  /** Draws once, before the browser next paints, however many times it is asked. */
  readonly redraw = (): void => {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => this.#draw());
  };

  #draw(): void {
    const pen = this.#canvas.getContext('2d');
    this.#isStale = false;
    if (!pen || this.#cell === 0 || !this.#canvas.isConnected || isUnseen(this.#canvas)) return;
    const pieces = this.#stamps(this.ice.sprites, this.tiles.sprites, this.blockers.sprites);
    const others = this.#stamps(this.tray.sprites, this.effects, this.captions);
    const box = this.#damage.close();
    if (!box) return;
    pen.clearRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    // New pieces slide out from under the tray.
    const lip = Math.round(this.#origin.y - (0.5 + TRAY_GAP) * this.#cell);
    press(pen, pieces, { ...box, top: Math.max(box.top, lip) });
    press(pen, others, box);
  }

  #stamps(...layers: Set<Sprite>[]): Stamp[] {
    const stamps: Stamp[] = [];
    const note = (sprite: Sprite): void => {
      if (sprite.scale * sprite.scaleX * sprite.scaleY === 0 || sprite.opacity <= 0) return;
      // On whole pixels a piece is sharp, and is copied with no filtering.
      const x = Math.round(this.#origin.x + sprite.x * this.#cell);
      const y = Math.round(this.#origin.y + sprite.y * this.#cell);
      stamps.push(this.#damage.note(sprite, this.sheet.bitmapOf(sprite.look), x, y));
    };
    for (const sprites of layers) sprites.forEach(note);
    return stamps;
  }
}
