import { gsap } from 'gsap/gsap-core';
import type { Board } from '../../../../party/fusion/rules/board.ts';
import { queryAll } from '../../../core/testing/dom.ts';
import type { FusionGrid } from '../../grid/grid.ts';
import { iceLook, pieceLook } from '../looks.ts';

declare function afterEach(hook: () => unknown): void;

afterEach(() => {
  gsap.ticker.add(gsap.updateRoot);
  gsap.ticker.tick();
});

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

/** What the canvas draws, effects included: `cell: look × size`, with a fraction between cells. */
export function spritesOnScreen(game: Element): string[] {
  const grid = (queryAll(game, 'fusion-grid')[0] ?? game) as FusionGrid;
  const { ice, tiles, blockers, effects, captions } = grid.theatre.easel;
  const { columns } = grid.frame.view.board;
  const rounded = (value: number): number => Math.round(value * 20) / 20;
  return [ice.sprites, tiles.sprites, blockers.sprites, effects, captions]
    .flatMap((sprites) => [...sprites])
    .map(({ x, y, look, scale, scaleX, opacity }) => {
      const size = rounded(scale * scaleX * opacity);
      return `${rounded(y) * columns + rounded(x)}: ${look.name} × ${size}`;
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
