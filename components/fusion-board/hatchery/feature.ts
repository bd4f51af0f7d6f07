import { hasEgg } from '../../../party/fusion/rules/hatch/slot.ts';
import { eggsEmblem } from '../art/emblems.ts';
import type { Tab } from '../features.ts';

/** The badge counts the eggs that are ready to open, and those that have a free nest to go in. */
export default {
  id: 'eggs',
  name: { key: 'fusion.features.hatchery', 'pt-BR': 'Ovos', en: 'Eggs' },
  emblem: eggsEmblem(),
  badge({ hatch: { hatchingSlots: slots, eggInventory } }, game) {
    const ready = slots.filter((slot) => hasEgg(slot) && slot.endAt <= game.now());
    const free = slots.filter(({ status }) => status === 'empty');
    const held = Object.values(eggInventory).reduce((sum, count) => sum + count, 0);
    return ready.length + Math.min(free.length, held);
  },
  changesAt: (me) => me.hatch.hatchingSlots.filter(hasEgg).map(({ endAt }) => endAt),
} satisfies Tab;
