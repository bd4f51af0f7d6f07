import type { Cell, Slide } from '../../../party/fusion/rules/board.ts';
import type { Look } from './looks.ts';
import { spriteOf, type Pose, type Sprite } from './sprite.ts';

/** Sprites of one depth, with at most one in each cell. */
export class Layer {
  /** Back to front, with those that have left their cell and are still on screen. */
  readonly sprites = new Set<Sprite>();
  #byCell: (Sprite | undefined)[] = [];

  at(cell: Cell): Sprite | undefined {
    return this.#byCell[cell];
  }

  add(cell: Cell, look: Look, pose: Partial<Pose>): Sprite {
    const sprite = spriteOf(look, pose);
    this.sprites.add(sprite);
    return (this.#byCell[cell] = sprite);
  }

  /** Frees a cell. Its sprite stays on screen until whoever took it removes it. */
  take(cell: Cell): Sprite | undefined {
    const sprite = this.#byCell[cell];
    this.#byCell[cell] = undefined;
    return sprite;
  }

  remove(sprite: Sprite | undefined): void {
    if (sprite) this.sprites.delete(sprite);
  }

  bringToFront(sprite: Sprite): void {
    this.sprites.delete(sprite);
    this.sprites.add(sprite);
  }

  /** Reassigns sprites to cells, all at once, and leaves their motion to the caller. */
  move(slides: readonly Slide[]): [Sprite, Slide][] {
    const lifted = slides.map((slide) => [this.take(slide.from), slide] as const);
    return lifted.flatMap(([sprite, slide]): [Sprite, Slide][] => {
      this.#byCell[slide.to] = sprite;
      return sprite ? [[sprite, slide]] : [];
    });
  }

  clear(): void {
    this.sprites.clear();
    this.#byCell = [];
  }
}
