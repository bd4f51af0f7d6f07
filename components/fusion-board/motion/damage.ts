import type { Bitmap } from './sheet.ts';
import type { Sprite } from './sprite.ts';

/** A sprite as it is put on the canvas: its middle, its stretch and the box that it may touch. */
export interface Stamp {
  bitmap: Bitmap;
  x: number;
  y: number;
  across: number;
  down: number;
  rotation: number;
  opacity: number;
  box: Box;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function boxOf(bitmap: Bitmap, x: number, y: number, stretch: number, isTurned: boolean): Box {
  const across = Math.max(-bitmap.x, bitmap.x + bitmap.width);
  const down = Math.max(-bitmap.y, bitmap.y + bitmap.height);
  const wide = Math.ceil(stretch * (isTurned ? Math.hypot(across, down) : across));
  const high = isTurned ? wide : Math.ceil(stretch * down);
  return { left: x - wide, top: y - high, right: x + wide, bottom: y + high };
}

/** Keeps track of what has changed on the canvas. Most frames of a cascade move a few columns. */
export class Damage {
  readonly #stamps = new Map<Sprite, Stamp & { frame: number }>();
  #frame = 0;
  #box: Box | undefined;

  /** Notes where a sprite is in this frame. */
  note(sprite: Sprite, bitmap: Bitmap, x: number, y: number): Stamp {
    const { rotation, opacity } = sprite;
    const across = sprite.scale * sprite.scaleX;
    const down = sprite.scale * sprite.scaleY;
    const last = this.#stamps.get(sprite);
    const isStill = last?.x === x && last.y === y && last.rotation === rotation;
    const isAlike = last?.bitmap === bitmap && last.opacity === opacity;
    if (isStill && isAlike && last.across === across && last.down === down) {
      last.frame = this.#frame;
      return last;
    }
    const box = boxOf(bitmap, x, y, Math.max(Math.abs(across), Math.abs(down)), rotation !== 0);
    const stamp = { bitmap, x, y, across, down, rotation, opacity, box, frame: this.#frame };
    this.#stamps.set(sprite, stamp);
    if (last) this.add(last.box);
    this.add(box);
    return stamp;
  }

  add(box: Box): void {
    const all = (this.#box ??= { ...box });
    all.left = Math.min(all.left, box.left);
    all.top = Math.min(all.top, box.top);
    all.right = Math.max(all.right, box.right);
    all.bottom = Math.max(all.bottom, box.bottom);
  }

  /** Ends the frame, and gives the box around all that came, went or changed in it. */
  close(): Box | undefined {
    this.#stamps.forEach(({ frame, box }, sprite) => {
      if (frame !== this.#frame && this.#stamps.delete(sprite)) this.add(box);
    });
    const box = this.#box;
    this.#box = undefined;
    this.#frame++;
    return box;
  }
}
