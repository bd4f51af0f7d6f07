import { gsap } from 'gsap';
import type { Board, Slide } from '../../../party/fusion/rules/board.ts';
import { queryAll, textOf } from '../../core/testing/dom.ts';
import { iceLook, pieceLook } from '../motion/sprites.ts';

declare function afterEach(hook: () => unknown): void;

afterEach(() => {
  gsap.ticker.add(gsap.updateRoot);
  gsap.ticker.tick();
});

export const cells = (game: Element): HTMLElement[] => queryAll(game, '[role="gridcell"]');

export const labels = (game: Element): (string | null)[] => cells(game).map((it) => it.ariaLabel);

export const tapBooster = (game: Element, name: string): void =>
  queryAll(game, '.booster .name')
    .find((it) => textOf(it) === name)
    ?.click();

export function tapSwap(game: Element, { from, to }: Slide): void {
  const all = cells(game);
  for (const cell of [from, to]) all[cell]?.click();
}

/** Lets every element render what it has been told. */
export const rendered = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });

/** From now on, animations move only by `playFor` and `playOut`. */
export const stopTime = (): void => gsap.ticker.remove(gsap.updateRoot);

export async function playFor(seconds: number): Promise<void> {
  await rendered();
  gsap.updateRoot(gsap.globalTimeline.time() + seconds);
  await rendered();
}

export async function playOut(): Promise<void> {
  do await playFor(0.15);
  while (gsap.globalTimeline.getChildren().length > 0);
}

/** The sprites by where they really are: `cell: look`, with a fraction for one between cells. */
export function spritesOnScreen(game: Element, { rows, columns }: Board): string[] {
  const [grid] = queryAll(game, '[role="grid"]');
  const area = grid?.getBoundingClientRect() ?? new DOMRect();
  const rounded = (value: number): number => Math.round(value * 20) / 20;
  return queryAll(game, '.layer > .sprite')
    .map((sprite) => {
      const { x, y, width } = sprite.getBoundingClientRect();
      const row = rounded(((y - area.y) / area.height) * rows);
      const column = rounded(((x - area.x) / area.width) * columns);
      const size = rounded((width / area.width) * columns);
      return `${row * columns + column}: ${sprite.dataset.look ?? sprite.className} × ${size}`;
    })
    .sort();
}

/** What `spritesOnScreen` gives when exactly this board is shown, at rest. */
export const spritesOf = ({ pieces, ice }: Board): string[] =>
  pieces
    .flatMap((piece, cell) =>
      [piece && pieceLook(piece), ice[cell] && iceLook(ice[cell])].flatMap((look) =>
        look ? `${cell}: ${look.name} × 1` : [],
      ),
    )
    .sort();
