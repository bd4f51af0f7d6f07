import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../../components/client/testing/device.ts';
import { playChallenge } from '../../party/fusion/testing/challenge.ts';
import { entered, type FusionStory, fusionStory } from '../kit/fusion.ts';
import { spoil } from '../kit/server.ts';

export default { title: 'Dragon Fusion/Mirror', component: 'fusion-board' } satisfies Meta;

const withRival: FusionStory['prepare'] = async (_, host) =>
  playChallenge((await playerDevice(host)).guest, 'mirror', { moves: 3 });

export const BeforeTheAttempt = fusionStory('fusion-mirror', { page: 'mirror' });

export const Versus = fusionStory('fusion-versus', {
  prepare: withRival,
  act: (game) => game.challenge('mirror'),
});

export const Bracket = fusionStory('fusion-mirror', {
  page: 'mirror',
  prepare: async (guest, host) => {
    await withRival(guest, host);
    await playChallenge(guest, 'mirror', { moves: 2 });
  },
});

export const Result = fusionStory('fusion-challenge-result', {
  prepare: withRival,
  async act(game) {
    game.challenge('mirror');
    await entered(game);
    void game.run.giveUp();
  },
});

export const ChallengeAFriend = fusionStory('fusion-friend', {
  page: 'mirror',
  act: (game) => game.show(() => import('../../components/fusion-board/mirror/friend.ts')),
});

export const Entering = fusionStory('fusion-challenge-entrance', {
  act(game, { transport }) {
    spoil(transport, /commands/, 'loading');
    game.challenge('mirror');
  },
});

export const Offline = fusionStory('fusion-challenge-entrance >> button', {
  act(game, { transport }) {
    spoil(transport, /commands/, 'offline');
    game.challenge('mirror');
  },
});
