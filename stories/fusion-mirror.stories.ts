import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../components/client/testing/device.ts';
import { playChallenge } from '../party/fusion/testing/challenge.ts';
import { fusionStory, type FusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Mirror' } satisfies Meta;

const withRival: FusionStory['prepare'] = async (_, host) =>
  playChallenge((await playerDevice(host)).guest, 'mirror', { moves: 3 });

export const BeforeTheAttempt = fusionStory({ page: 'mirror' });

export const Versus = fusionStory({ prepare: withRival, act: (game) => game.challenge('mirror') });

export const Bracket = fusionStory({
  page: 'mirror',
  prepare: async (guest, host) => {
    await withRival(guest, host);
    await playChallenge(guest, 'mirror', { moves: 2 });
  },
});
