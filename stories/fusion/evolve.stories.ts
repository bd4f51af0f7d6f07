import type { Meta } from '@storybook/web-components-vite';
import { fusionStory } from '../kit/fusion.ts';
import { press } from '../kit/screen.ts';

export default { title: 'Dragon Fusion/Evolve', component: 'fusion-board' } satisfies Meta;

const holding = (goods: object): Record<string, unknown> => ({
  fusion: { energy: { starter: { gold: 2000, energy: 30, ...goods } } },
});

const config = holding({
  'dragon-fire-1': 2,
  'dragon-water-3': 1,
  'dragon-shadow-5': 1,
  'legend-light': 1,
  'fragment-fire': 4,
  'fragment-earth': 12,
});

export const Ready = fusionStory('fusion-evolve', {
  config,
  act: (game) => game.go('evolve', { creature: 'dragon-fire-1' }),
});

export const BehindABoss = fusionStory('fusion-evolve', {
  config,
  act: (game) => game.go('evolve', { creature: 'dragon-shadow-5' }),
});

export const MissingMaterials = fusionStory('fusion-evolve', {
  config: holding({ 'dragon-air-1': 1, 'fragment-air': 4 }),
  page: 'evolve',
});

export const Empty = fusionStory('fusion-evolve', { page: 'evolve' });

export const Metamorphosis = fusionStory('fusion-metamorphosis >> button', {
  config,
  async act(game) {
    game.go('evolve', { creature: 'dragon-fire-1' });
    await press(game.game, 'fusion-evolve >> .primary');
  },
});
