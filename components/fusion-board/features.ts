import type { TemplateResult } from 'lit';
import { chestStatus } from '../../party/fusion/rules/campaign/lock.ts';
import { isReady } from '../../party/fusion/rules/chest/timer.ts';
import type { Me } from '../../party/player/protocol.ts';
import type { Phrase } from '../core/locale.ts';
import { homeEmblem, inboxEmblem, mapEmblem } from './art/emblems.ts';
import clan from './clan/feature.ts';
import collection from './collection/feature.ts';
import daily from './daily/feature.ts';
import type { Game } from './game.ts';
import hatchery from './hatchery/feature.ts';
import mirror from './mirror/feature.ts';
import missions from './missions/feature.ts';
import offer from './offer/feature.ts';
import type { PageName } from './pages.ts';
import ranking from './ranking/feature.ts';
import store from './store/feature.ts';

/** A way into a screen. One is listed only once its screen exists. */
export interface Feature {
  /** Also its name in `home_feature_click`. */
  id: string;
  name: Phrase;
  emblem: TemplateResult;
  isShown?(me: Me, game: Game): boolean;
  /** How many things wait there for the player. It reads the server's view, and nothing else. */
  badge?(me: Me, game: Game): number;
  /** When it ends, on the server's clock, for one that shows a countdown. */
  until?(me: Me, game: Game): number | undefined;
  /** The instants at which its badge, or whether it is shown, changes with no word from the server. */
  changesAt?(me: Me): readonly (number | null | undefined)[];
}

export type Tab = Feature & { id: PageName };
export type Shortcut = Feature & { open(game: Game): void };

/** The bottom bar, from left to right. Five fit. */
export const TABS: readonly Tab[] = [
  {
    id: 'home',
    name: { key: 'fusion.features.home', 'pt-BR': 'Início', en: 'Home' },
    emblem: homeEmblem(),
    badge: (me, game) => me.chest.filter((chest) => isReady(chest, game.now())).length,
    changesAt: (me) => me.chest.map(({ readyAt }) => readyAt),
  },
  {
    id: 'map',
    name: { key: 'fusion.features.map', 'pt-BR': 'Mapa', en: 'Map' },
    emblem: mapEmblem(),
    badge: (me, { campaign }) =>
      campaign.chests.filter((chest) => chestStatus(chest, me.fusion) === 'ready').length,
  },
  collection,
  hatchery,
  clan,
];

/** Home deals these to its two sides in turn. Seven fit. One that comes and goes is last, so the rest stay put. */
export const SHORTCUTS: readonly Shortcut[] = [
  missions,
  store,
  daily,
  mirror,
  ranking,
  {
    id: 'inbox',
    name: { key: 'fusion.features.inbox', 'pt-BR': 'Correio', en: 'Inbox' },
    emblem: inboxEmblem(),
    badge: (me) => me.inbox.unclaimed,
    open: (game) => game.show(() => import('./prizes/inbox.ts')),
  },
  offer,
];
