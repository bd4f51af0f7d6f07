import { flat } from '../../core/art/paint.ts';
import { box, CREAM, GOLD, inked, picture, RED, solid, WOOD } from '../art/solid.ts';
import type { Shortcut } from '../features.ts';

export default {
  id: 'store',
  name: { 'pt-BR': 'Loja', en: 'Store' },
  emblem: picture([
    inked(box(-15, -4, 30, 14, 0), '#5a2a9c'),
    inked('M-4 0h8l3 4-7 7-7-7Z', '#ff4fb0', 1.2),
    solid(box(-18, 9, 36, 10), WOOD),
    inked(
      'M-14-17H14L20-5a4 4 0 0 1-8 0 4 4 0 0 1-8 0 4 4 0 0 1-8 0 4 4 0 0 1-8 0 4 4 0 0 1-8 0Z',
      RED,
    ),
    flat('M-8-16h5L-4.5-5a3.5 3.2 0 0 1-7 0ZM8-16H3L4.5-5a3.5 3.2 0 0 0 7 0Z', CREAM),
    inked(box(-15, -20, 30, 4), GOLD),
  ]),
  open: (game) => game.go('store'),
} satisfies Shortcut;
