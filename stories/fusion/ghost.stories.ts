import type { Meta } from '@storybook/web-components-vite';
import { playChallenge } from '../../party/fusion/testing/challenge.ts';
import type { Guest } from '../../party/testing/arcade.ts';
import { fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Ghost', component: 'fusion-board' } satisfies Meta;

const prepare = (guest: Guest): Promise<unknown> => playChallenge(guest, 'ghost', { moves: 4 });

export const LastRace = fusionStory('fusion-ghost', { page: 'ghost', prepare });

export const Race = fusionStory('fusion-ghost-race', { act: (game) => game.challenge('ghost') });

export const Replay = fusionStory('fusion-projector', {
  page: 'ghost',
  prepare,
  act: (game) =>
    game.show(() => import('../../components/fusion-board/replay/replay.ts'), {
      bracketId: game.me?.challenge.ghostReplay?.bracketId,
    }),
});

export const NoRaceYet = fusionStory('fusion-ghost', { page: 'ghost' });
