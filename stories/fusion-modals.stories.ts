import type { Meta } from '@storybook/web-components-vite';
import type { Game } from '../components/fusion-board/game.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Modals' } satisfies Meta;

const showSupport = (game: Game): void =>
  game.show(() => import('../components/fusion-board/support/support.ts'));

export const Tutorial = fusionStory({ act: (game) => game.play(1) });

export const Settings = fusionStory({ act: (game) => game.showSettings() });

export const Support = fusionStory({ act: showSupport });

export const SupportOffline = fusionStory({
  act(game, { host }) {
    host.stop();
    showSupport(game);
  },
});
