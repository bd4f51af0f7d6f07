import type { Meta } from '@storybook/web-components-vite';
import { fillNests } from '../../components/fusion-board/hatchery/testing/nests.ts';
import { fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Hatchery', component: 'fusion-board' } satisfies Meta;

export const Empty = fusionStory('fusion-hatchery', { page: 'eggs' });

export const Nests = fusionStory('fusion-hatchery', { page: 'eggs', prepare: fillNests });

export const SpeedUp = fusionStory('fusion-haste', {
  page: 'eggs',
  prepare: fillNests,
  act: (game) =>
    game.show(() => import('../../components/fusion-board/hatchery/haste.ts'), { nest: 1 }),
});

export const Offline = fusionStory('vira-connection >> .notice', {
  page: 'eggs',
  prepare: fillNests,
  act: (_, { host }) => host.stop(),
});

export const Odds = fusionStory('fusion-egg', {
  page: 'eggs',
  act: (game) => game.show(() => import('../../components/fusion-board/hatchery/egg.ts')),
});

export const Hatching = fusionStory('fusion-hatching >> .primary', {
  page: 'eggs',
  prepare: fillNests,
  act: (game) =>
    game.show(() => import('../../components/fusion-board/hatchery/hatching.ts'), { nest: 0 }),
});
