import type { Meta } from '@storybook/web-components-vite';
import { playChallenge } from '../party/fusion/testing/challenge.ts';
import type { Guest } from '../party/testing/arcade.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Ghost' } satisfies Meta;

const prepare = (guest: Guest): Promise<unknown> => playChallenge(guest, 'ghost', { moves: 4 });

export const LastRace = fusionStory({ page: 'ghost', prepare });

export const Race = fusionStory({ act: (game) => game.challenge('ghost') });

export const Replay = fusionStory({
  page: 'ghost',
  prepare,
  act: (game) =>
    game.show(() => import('../components/fusion-board/replay/replay.ts'), {
      bracketId: game.me?.challenge.ghostReplay?.bracketId,
    }),
});
