import { missionsEmblem } from '../art/emblems.ts';
import type { Shortcut } from '../features.ts';

const missions: Shortcut = {
  id: 'missions',
  name: { key: 'fusion.features.missions', 'pt-BR': 'Missões', en: 'Missions' },
  emblem: missionsEmblem(),
  // The pass counts once, however much waits in it. So no reset, of a day or a season, moves this.
  badge: ({ mission, pass }) => mission.claimable + (pass.games.fusion?.claimable ? 1 : 0),
  open: (game) => game.show(() => import('./missions.ts')),
};

export default missions;
