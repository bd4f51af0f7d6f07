import type { Meta } from '@storybook/web-components-vite';
import type { Game } from '../../components/fusion-board/game.ts';
import { fusionStory } from '../kit/fusion.ts';

export default {
  title: 'Dragon Fusion/Help and settings',
  component: 'fusion-board',
} satisfies Meta;

const showSupport = (game: Game): void =>
  game.show(() => import('../../components/fusion-board/support/support.ts'));

export const Tutorial = fusionStory('fusion-tutorial', { act: (game) => game.play(1) });

export const Settings = fusionStory('fusion-settings', { act: (game) => game.showSettings() });

export const Support = fusionStory('fusion-support', { act: showSupport });

export const SupportOffline = fusionStory('vira-dialog >> .notice', {
  act(game, { host }) {
    host.stop();
    showSupport(game);
  },
});
