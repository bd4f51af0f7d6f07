import type { Meta } from '@storybook/web-components-vite';
import offerShortcut from '../components/fusion-board/offer/feature.ts';
import { lose } from '../party/fusion/rules/offer/testing/defeat.ts';
import { reach } from '../party/fusion/testing/player.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Store' } satisfies Meta;

export const Shelves = fusionStory({ page: 'store' });

export const Empty = fusionStory({
  page: 'store',
  config: { fusion: { store: { products: [] } } },
});

export const Offers = fusionStory({
  config: { wallet: { welcome: 300 } },
  prepare: async (guest) => {
    await reach(guest, 3);
    await lose(guest);
    await lose(guest);
  },
  act: (game) => offerShortcut.open(game),
});

export const History = fusionStory({
  page: 'store',
  prepare: (guest) =>
    guest.command({ type: 'store.buy', sku: 'gems-40', currency: 'vira', price: 200 }),
  act: (game) => game.show(() => import('../components/fusion-board/store/history.ts')),
});
