import type { Meta } from '@storybook/web-components-vite';
import { winOnBoard } from '../../components/fusion-board/testing/winner.ts';
import { easyStages, reach } from '../../party/fusion/testing/player.ts';
import { fusionStory } from '../kit/fusion.ts';
import { found } from '../kit/screen.ts';

export default { title: 'Dragon Fusion/Victory', component: 'fusion-board' } satisfies Meta;

const config = { fusion: { stages: easyStages(6) } };

export const FirstWin = fusionStory('fusion-victory', {
  config,
  act: (game) => winOnBoard(game, 1),
});

export const BeforeAShutGate = fusionStory('fusion-victory', {
  config,
  prepare: (guest) => reach(guest, 5, 1),
  act: (game) => winOnBoard(game, 5),
});

export const LastStage = fusionStory('fusion-victory', {
  config,
  prepare: (guest) => reach(guest, 6),
  act: (game) => winOnBoard(game, 6),
});

export const CreditOnItsWay = fusionStory('fusion-victory', {
  config,
  act: (game, { host }) => winOnBoard(game, 1, () => host.unreachable.add('player')),
});

export const Offline = fusionStory('vira-connection >> .notice', {
  config,
  act: async (game, { host }) => {
    await winOnBoard(game, 1, () => host.unreachable.add('player'));
    await found(game.game, 'fusion-victory');
    host.stop();
  },
});
