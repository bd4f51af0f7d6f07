import { ReactiveElement } from 'lit';
import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import { isUnseen } from '../visibility.ts';
import { frames, overhear } from './census.ts';
import { queryAll, until } from './dom.ts';

declare function afterEach(hook: () => unknown): void;

afterEach(() => Reflect.deleteProperty(document, 'hidden'));

/** The two ways for a game to go unseen, each of which also undoes itself. */
export const HIDINGS = {
  'off screen': async (game: HTMLElement, isHidden: boolean): Promise<void> => {
    game.style.marginTop = isHidden ? '5000px' : '';
    await until(() => isUnseen(game) === isHidden);
  },
  'in a hidden tab': (_: HTMLElement, value: boolean): void => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
};

/** The names of the animations that are running anywhere in a game. */
export const running = (game: Element): string[] =>
  [game, ...queryAll(game, '*')]
    .flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? [])
    .filter(({ playState }) => playState === 'running')
    .map((it) => (it instanceof CSSAnimation ? it.animationName : it.constructor.name));

/** All that a game does to the screen while two seconds pass with no news from the server. */
export async function activityOf(game: Element, host: MemoryHost): Promise<string[]> {
  await host.settle();
  await frames(2);
  const seen = running(game);
  overhear(ReactiveElement.prototype, 'update', ({ localName }: Element) => seen.push(localName));
  overhear(CanvasRenderingContext2D.prototype, 'drawImage', () => seen.push('canvas'));
  overhear(window, 'requestAnimationFrame', () => seen.push('frame'));
  await host.advance(2000);
  // Long enough for the quickest timer that is not on the injected clock.
  await frames(10);
  return [...new Set(seen)];
}
