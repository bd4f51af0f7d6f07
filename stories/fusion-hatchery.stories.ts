import type { Meta } from '@storybook/web-components-vite';
import { fillNests } from '../components/fusion-board/hatchery/testing/nests.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Hatchery' } satisfies Meta;

export const Empty = fusionStory({ page: 'eggs' });

export const Nests = fusionStory({ page: 'eggs', prepare: fillNests });

export const SpeedUp = fusionStory({
  page: 'eggs',
  prepare: fillNests,
  act: (game) =>
    game.show(() => import('../components/fusion-board/hatchery/haste.ts'), { nest: 1 }),
});

export const Offline = fusionStory({
  page: 'eggs',
  prepare: fillNests,
  act: (_, { host }) => host.stop(),
});
