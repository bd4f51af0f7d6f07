import type { Meta } from '@storybook/web-components-vite';
import offerShortcut from '../../components/fusion-board/offer/feature.ts';
import { showShelf } from '../../components/fusion-board/store/shortage.ts';
import { lose } from '../../party/fusion/rules/offer/testing/defeat.ts';
import { reach } from '../../party/fusion/testing/player.ts';
import { fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Store', component: 'fusion-board' } satisfies Meta;

export const Shelves = fusionStory('fusion-store', { page: 'store' });

export const Empty = fusionStory('fusion-store', {
  page: 'store',
  config: { fusion: { store: { products: [] } } },
});

export const Offers = fusionStory('fusion-offer', {
  config: { wallet: { welcome: 300 } },
  prepare: async (guest) => {
    await reach(guest, 3);
    await lose(guest);
    await lose(guest);
  },
  act: (game) => offerShortcut.open(game),
});

export const History = fusionStory('fusion-purchase-history', {
  page: 'store',
  prepare: (guest) =>
    guest.command({ type: 'store.buy', sku: 'gems-40', currency: 'vira', price: 200 }),
  act: (game) => game.show(() => import('../../components/fusion-board/store/history.ts')),
});

export const EmptyHistory = fusionStory('fusion-purchase-history', {
  page: 'store',
  act: (game) => game.show(() => import('../../components/fusion-board/store/history.ts')),
});

export const Checkout = fusionStory('fusion-checkout', {
  page: 'store',
  act: (game) =>
    game.show(() => import('../../components/fusion-board/store/checkout.ts'), { sku: 'gems-40' }),
});

export const ShortOfGems = fusionStory('fusion-store-counter', {
  act: (game) => showShelf(game, 'gems'),
});

export const Offline = fusionStory('vira-connection >> .notice', {
  page: 'store',
  act: (_, { host }) => host.stop(),
});
