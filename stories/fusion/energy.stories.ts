import type { Meta } from '@storybook/web-components-vite';
import { fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Energy', component: 'fusion-board' } satisfies Meta;

const holding = (starter: object): Record<string, unknown> => ({ fusion: { energy: { starter } } });

export const Empty = fusionStory('fusion-energy', {
  config: holding({ gems: 30 }),
  act: (game) => game.play(1),
});

export const WithoutGems = fusionStory('fusion-energy', {
  config: holding({ energy: 2 }),
  act: (game) => game.play(1),
});

export const Full = fusionStory('fusion-energy', { act: (game) => game.showEnergy() });
