import type { Meta } from '@storybook/web-components-vite';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Energy' } satisfies Meta;

const holding = (starter: object): Record<string, unknown> => ({ fusion: { energy: { starter } } });

export const Empty = fusionStory({ config: holding({ gems: 30 }), act: (game) => game.play(1) });

export const WithoutGems = fusionStory({
  config: holding({ energy: 2 }),
  act: (game) => game.play(1),
});

export const Filling = fusionStory({
  config: holding({ energy: 21, gems: 30 }),
  act: (game) => game.showEnergy(),
});

export const Full = fusionStory({ act: (game) => game.showEnergy() });
