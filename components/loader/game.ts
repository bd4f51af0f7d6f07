import { complain, holdPlace } from './placeholder.ts';

export interface Game {
  load(): Promise<unknown>;
  /** Fetches the fonts of its first screen. */
  loadFaces(): Promise<unknown>;
  /** Gives a placeholder the box that the game will have. */
  css: string;
}

/** As far ahead as a browser fetches a lazy image on a slow connection. */
const NEAR = '2500px';
const LONGEST_PAUSE_MS = 30_000;

/** The newest features that the games need: Chrome 111, Safari 16.4 and Firefox 121 have them. */
const isSupported = (): boolean =>
  'adoptedStyleSheets' in document &&
  CSS.supports('selector(:has(a)) and (color:color-mix(in srgb,red,red))');

/** Holds a tag's place, and fetches its game once the tag is rendered and near the viewport. */
export function welcome(element: Element, game: Game): void {
  if (element.shadowRoot ?? customElements.get(element.localName)) return;
  const box = holdPlace(element, game.css);
  if (!isSupported()) {
    return complain(element, box, 'unsupported_browser', 'This browser is too old.');
  }
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // The page may have imported its own copy meanwhile.
      if (customElements.get(element.localName)) return;
      game.loadFaces().catch(() => undefined);
      keepLoading(element, box, game);
    },
    { rootMargin: NEAR },
  );
  observer.observe(element);
}

function keepLoading(element: Element, box: Element, game: Game): void {
  let pause = 500;
  let timer: ReturnType<typeof setTimeout>;
  const attempt = (): void =>
    void game.load().catch((cause: unknown) => {
      if (!box.firstChild) complain(element, box, 'load_failed', String(cause), attempt);
      clearTimeout(timer);
      pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
      if (element.isConnected) timer = setTimeout(attempt, pause);
    });
  attempt();
}
