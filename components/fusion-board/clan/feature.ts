import { clanEmblem } from '../art/emblems.ts';
import type { Tab } from '../features.ts';

/** Its badge counts the chests that wait, and a request that can be made. */
const feature: Tab = {
  id: 'clan',
  name: { key: 'fusion.features.clan', 'pt-BR': 'Clã', en: 'Clan' },
  emblem: clanEmblem(),
  // A chest that was won before clans were switched off can still be claimed.
  isShown: ({ switches, clan }) => switches.clans || clan.chests.length > 0,
  badge: ({ clan }, game) =>
    clan.chests.length + (clan.membership?.isAdmitted && clan.askAt <= game.now() ? 1 : 0),
  changesAt: ({ clan }) => [clan.askAt],
};

export default feature;
