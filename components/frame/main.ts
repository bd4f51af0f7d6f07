// The script of /frame/<game>/. It does for a game what a partner's own page would.
import { ANY_ORIGIN } from '../../party/platform/rules/origin.ts';
import { browserStore, deviceStore } from '../core/browser-store.ts';
import type { ArcadeEvents } from '../core/events.ts';
import { Parent } from './parent.ts';
import { applyQuery } from './query.ts';
import { framedTransport } from './transport.ts';

/** A record, so that a new public event does not compile until it is relayed. */
const EVENTS: Record<keyof ArcadeEvents, true> = {
  'vira-ready': true,
  'vira-error': true,
  'vira-login-request': true,
  'vira-token-expiring': true,
  'vira-analytics': true,
  'arena-kick': true,
  'arena-end': true,
  'fusion-move': true,
  'fusion-end': true,
  'jogadas-draw': true,
  'jogadas-view': true,
};

function start(main: HTMLElement): void {
  const { tag = '', partner = '', origins = '' } = main.dataset;
  const allowed = origins.split(' ').filter(Boolean);
  const page = new Parent(allowed);
  const game = document.createElement(tag);
  game.setAttribute('partner', partner);
  // Jogadas remembers nothing beyond the tab.
  const store = tag === 'jogadas-machine' ? browserStore('sessionStorage') : deviceStore;
  if (page.origin) Object.assign(game, { transport: framedTransport(page.origin, store) });
  // A friend who opened the frame's own address would be refused, unless every origin is allowed.
  if (page.origin && !allowed.includes(ANY_ORIGIN)) {
    game.setAttribute('share-url', document.referrer || page.origin);
  }

  for (const problem of applyQuery(game, new URLSearchParams(location.search))) {
    // A site that forbids scripts hears no message, but its developer has a console.
    console.warn(`Vira Arcade: ${problem.message}`);
    page.tell('vira-error', problem);
  }
  for (const name of Object.keys(EVENTS)) {
    game.addEventListener(name, (event) => page.tell(name, (event as CustomEvent).detail));
  }
  page.onToken((token) => {
    if (token === null) game.removeAttribute('token');
    else game.setAttribute('token', token);
  });
  // The other two games fill the frame, and Jogadas is as tall as its content.
  if (tag === 'jogadas-machine') {
    new ResizeObserver(() => page.tell('vira-resize', { height: game.offsetHeight })).observe(game);
  }
  main.append(game);
}

document.querySelectorAll('main').forEach(start);
