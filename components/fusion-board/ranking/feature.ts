import { rankingEmblem } from '../art/emblems.ts';
import type { Shortcut } from '../features.ts';
import { waitingPrizes } from '../prizes/waiting.ts';

const ranking: Shortcut = {
  id: 'ranking',
  name: { key: 'fusion.features.ranking', 'pt-BR': 'Ranking', en: 'Ranking' },
  emblem: rankingEmblem(),
  badge: (me) => waitingPrizes(me).length,
  open: (game) => game.go('ranking'),
};

export default ranking;
