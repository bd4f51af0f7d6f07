import { render } from 'lit';
import type { Caption, Drawing, Look } from './looks.ts';
import { paintSvg } from './painter.ts';

/** The side of a cell in our drawings, and the room that their outlines need. */
const UNITS = 44;
const BLEED = 2.5;
/** Looks are painted ahead one at a time, with this pause for the page between them. */
const PAUSE_MS = 12;

/** A look as pixels. Its box is in the board's pixels, from the middle of its cell. */
export interface Bitmap {
  image: HTMLCanvasElement | ImageBitmap;
  x: number;
  y: number;
  width: number;
  height: number;
  isSmooth: boolean;
}

type Box = Omit<Bitmap, 'image' | 'isSmooth'>;

function bitmapOf(
  box: Box,
  detail: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): Bitmap {
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  const image = document.createElement('canvas');
  image.width = Math.ceil((box.width + 1) * detail);
  image.height = Math.ceil((box.height + 1) * detail);
  const pen = image.getContext('2d');
  pen?.setTransform(detail, 0, 0, detail, -x * detail, -y * detail);
  if (pen) paint(pen);
  const bitmap: Bitmap = {
    image,
    x,
    y,
    width: image.width / detail,
    height: image.height / detail,
    isSmooth: detail === 1,
  };
  // A canvas serves at once, and a frozen copy of it is quicker to draw from.
  createImageBitmap(image).then(
    (frozen) => (bitmap.image = frozen),
    () => undefined,
  );
  return bitmap;
}

/** Each look, painted once at the size of the board's cells. */
export class Sheet {
  /** A group in an unseen `<svg>` that defines the pieces' gradients. */
  readonly #bench: SVGGElement;
  /** A caption is made for one showing, and its pixels go when it does. */
  #bitmaps = new WeakMap<Look, Bitmap>();
  #cell = 0;
  #font = '';
  #timer?: ReturnType<typeof setTimeout>;

  constructor(bench: SVGGElement) {
    this.#bench = bench;
  }

  /** Sets the side of a cell, in device pixels. */
  resize(cell: number): void {
    if (cell === this.#cell) return;
    this.#cell = cell;
    this.#font = getComputedStyle(this.#bench).fontFamily;
    this.forget();
  }

  forget(): void {
    this.#bitmaps = new WeakMap();
  }

  bitmapOf(look: Look): Bitmap {
    const known = this.#bitmaps.get(look);
    if (known) return known;
    const bitmap = 'draw' in look ? this.#draw(look) : this.#write(look);
    this.#bitmaps.set(look, bitmap);
    return bitmap;
  }

  /** Paints these while the player thinks, so that a cascade finds them ready. */
  prepare(looks: Look[]): void {
    this.pause();
    const next = looks.find((look) => !this.#bitmaps.has(look));
    if (!next) return;
    this.#timer = setTimeout(() => {
      if (this.#cell === 0) return;
      this.bitmapOf(next);
      this.prepare(looks);
    }, PAUSE_MS);
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  #draw({ draw, detail = 1 }: Drawing): Bitmap {
    render(draw(), this.#bench);
    const scale = this.#cell / UNITS;
    const { x, y, width, height } = this.#bench.getBBox();
    const box = {
      x: (x - BLEED) * scale,
      y: (y - BLEED) * scale,
      width: (width + 2 * BLEED) * scale,
      height: (height + 2 * BLEED) * scale,
    };
    const bitmap = bitmapOf(box, detail, (pen) => {
      pen.scale(scale, scale);
      paintSvg(pen, this.#bench);
    });
    return bitmap;
  }

  #write({ name, size, widest, colour, edge }: Caption): Bitmap {
    const em = Math.round(size * this.#cell);
    const room = Math.min(widest * this.#cell, name.length * em * 0.62);
    const [width, height] = [room + em * 0.3, em * 1.6];
    return bitmapOf({ x: -width / 2, y: -height / 2, width, height }, 1, (pen) => {
      pen.font = `${em}px ${this.#font}`;
      pen.textAlign = 'center';
      pen.lineJoin = 'round';
      pen.lineWidth = em * 0.24;
      pen.strokeStyle = edge;
      pen.fillStyle = colour;
      pen.strokeText(name, 0, em * 0.35, room);
      pen.fillText(name, 0, em * 0.32, room);
    });
  }
}
