import { shopEmblem } from '../art/emblems.ts';
import type { Shortcut } from '../features.ts';

export default {
  id: 'store',
  name: { key: 'fusion.features.store', 'pt-BR': 'Loja', en: 'Store' },
  emblem: shopEmblem(),
  open: (game) => game.go('store'),
} satisfies Shortcut;
