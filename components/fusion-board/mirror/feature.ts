import { DAY_MS } from '../../../party/platform/rules/time.ts';
import { eventEmblem } from '../art/emblems.ts';
import type { Shortcut } from '../features.ts';

/** A new day brings a new attempt, and the server says nothing of it until it is next asked. */
export default {
  id: 'event',
  name: { key: 'fusion.features.mirror', 'pt-BR': 'Evento', en: 'Event' },
  emblem: eventEmblem(),
  badge: ({ challenge }, game) => (game.now() < challenge.closesAt ? challenge.left.mirror : 1),
  until: (_, game) => (Math.floor(game.now() / DAY_MS) + 1) * DAY_MS,
  changesAt: ({ challenge }) => [challenge.closesAt],
  open: (game) => game.go('mirror'),
} satisfies Shortcut;
