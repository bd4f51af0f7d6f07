import type { Meta } from '@storybook/web-components-vite';
import { collect } from '../../components/fusion-board/collection/testing/collector.ts';
import { CREATURES } from '../../party/fusion/rules/dragon/creatures.ts';
import { fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Collection', component: 'fusion-board' } satisfies Meta;

const some = collect('dragon-fire-2', 'dragon-fire-1', 'dragon-fire-1', 'dragon-water-3');

export const NewPlayer = fusionStory('fusion-collection >> .list', { page: 'dragons' });

export const Lines = fusionStory('fusion-collection >> .list', { page: 'dragons', prepare: some });

export const EveryCard = fusionStory('fusion-collection >> .list', {
  page: 'dragons',
  async prepare(guest, host) {
    await collect(...CREATURES.map(({ id }) => id))(guest, host);
    await guest.command({ type: 'dragon.prefer', prefs: { view: 'cards', sort: 'rarity' } });
  },
});

/** Making it active fails, and the sheet says so. */
export const SheetOffline = fusionStory('fusion-creature-sheet', {
  page: 'dragons',
  prepare: some,
  act(game, { host }) {
    host.unreachable.add('player');
    game.show(() => import('../../components/fusion-board/collection/sheet.ts'), {
      creature: 'dragon-water-3',
    });
  },
});
