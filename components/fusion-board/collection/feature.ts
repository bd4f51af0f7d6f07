import { dragonsEmblem } from '../art/emblems.ts';
import { evolvableAt, evolvableCount } from '../evolve/means.ts';
import type { Tab } from '../features.ts';

export default {
  id: 'dragons',
  name: { key: 'fusion.features.collection', 'pt-BR': 'Dragões', en: 'Dragons' },
  emblem: dragonsEmblem(),
  badge: (me, game) =>
    Object.values(me.dragon.discovered).filter(({ seen }) => !seen).length +
    evolvableCount(me, game.now()),
  changesAt: evolvableAt,
} satisfies Tab;
