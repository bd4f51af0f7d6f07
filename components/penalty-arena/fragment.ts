import type { ReactiveController } from 'lit';
import { browserStore } from '../core/browser-store.ts';
import type { GameElement } from '../core/game-element.ts';

/** Where a link leads: to an invitation by its code, or to a match by its id. */
export interface Destination {
  kind: 'invite' | 'match';
  id: string;
}

type Game = GameElement & { shareUrl?: string | null };

const PATTERN = /[#?&]vira-(invite|match)=([\w.-]*)/;
const tabStore = browserStore('sessionStorage');

/** The partner's page, with the destination in its fragment. A hash router's route is kept. */
export function linkTo({ shareUrl }: Game, { kind, id }: Destination): string {
  const anchor = Object.assign(document.createElement('a'), { href: shareUrl?.trim() ?? '' });
  const page = shareUrl && anchor.protocol.startsWith('http') ? anchor : location;
  const hash = page.hash.replace(PATTERN, '');
  const route = /^#[/!]/.test(hash) ? hash + (hash.includes('?') ? '&' : '?') : '#';
  return `${page.href.split('#')[0]}${route}vira-${kind}=${id}`;
}

/** Reads the page's fragment, and never changes it: the address belongs to the host. */
export class Fragment implements ReactiveController {
  readonly #changed: () => void;

  constructor(game: GameElement, follow: (to: Destination) => void) {
    this.#changed = () => {
      tabStore.delete('spent-link');
      const { destination } = this;
      if (destination) follow(destination);
    };
    game.addController(this);
  }

  get destination(): Destination | undefined {
    const [link, kind, id = ''] = PATTERN.exec(location.hash) ?? [];
    if (!link || link === tabStore.get('spent-link')) return undefined;
    return { kind: kind as Destination['kind'], id };
  }

  /** The link has been followed to its end, so a reload of this tab must not follow it again. */
  spend(): void {
    const [link] = PATTERN.exec(location.hash) ?? [];
    if (link) tabStore.set('spent-link', link);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#changed);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#changed);
  }
}
