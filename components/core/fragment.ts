import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { textOf } from './attribute.ts';
import { browserStore } from './browser-store.ts';
import type { GameElement } from './game-element.ts';

/** Where a link leads: to an invitation or a challenge by its code, or to a match by its id. */
export interface Destination {
  kind: 'invite' | 'match' | 'challenge';
  id: string;
}

type Game = GameElement & { shareUrl?: string | null };

const PATTERN = /[#?&]vira-(invite|match|challenge)=([\w.-]*)/;
const tabStore = browserStore('sessionStorage');

/** The partner's page, with the destination in its fragment. A hash router's route is kept. */
export function linkTo({ shareUrl }: Game, { kind, id }: Destination): string {
  const href = textOf(shareUrl);
  const anchor = Object.assign(document.createElement('a'), { href });
  const page = href && anchor.protocol.startsWith('http') ? anchor : location;
  const hash = page.hash.replace(PATTERN, '');
  const route = /^#[/!]/.test(hash) ? hash + (hash.includes('?') ? '&' : '?') : '#';
  return `${page.href.split('#')[0]}${route}vira-${kind}=${id}`;
}

/** Reads the page's fragment, and never changes it: the address belongs to the host. */
export class Fragment implements ReactiveController {
  readonly #changed: () => void;

  /** Links of other `kinds` are for another game on the page. */
  constructor(
    game: ReactiveControllerHost,
    private readonly kinds: readonly Destination['kind'][],
    follow: (to: Destination) => void,
  ) {
    this.#changed = () => {
      tabStore.delete('spent-link');
      const { destination } = this;
      if (destination) follow(destination);
    };
    game.addController(this);
  }

  get destination(): Destination | undefined {
    const [link, name, id = ''] = PATTERN.exec(location.hash) ?? [];
    const kind = this.kinds.find((it) => it === name);
    if (!kind || link === tabStore.get('spent-link')) return undefined;
    return { kind, id };
  }

  /** The link has been followed to its end, so a reload of this tab must not follow it again. */
  spend(): void {
    const [link] = PATTERN.exec(location.hash) ?? [];
    if (link && this.destination) tabStore.set('spent-link', link);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#changed);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#changed);
  }
}
