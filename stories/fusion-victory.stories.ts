import type { Meta } from '@storybook/web-components-vite';
import { winOnBoard } from '../components/fusion-board/testing/winner.ts';
import { easyStages, reach } from '../party/fusion/testing/player.ts';
import { fusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Victory' } satisfies Meta;

const config = { fusion: { stages: easyStages(6) } };

export const FirstWin = fusionStory({ config, act: (game) => winOnBoard(game, 1) });

export const Replay = fusionStory({
  config,
  prepare: (guest) => reach(guest, 2),
  act: (game) => winOnBoard(game, 1),
});

export const BeforeAShutGate = fusionStory({
  config,
  prepare: (guest) => reach(guest, 5, 1),
  act: (game) => winOnBoard(game, 5),
});

export const LastStage = fusionStory({
  config,
  prepare: (guest) => reach(guest, 6),
  act: (game) => winOnBoard(game, 6),
});

export const CreditOnItsWay = fusionStory({
  config,
  act: (game, { host }) => winOnBoard(game, 1, () => host.unreachable.add('player')),
});

export const Offline = fusionStory({
  config,
  act: async (game, { host }) => {
    await winOnBoard(game, 1, () => host.unreachable.add('player'));
    while (game.run.frame?.view.status.type !== 'won') await new Promise(requestAnimationFrame);
    host.stop();
  },
});
