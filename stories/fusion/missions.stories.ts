import type { Meta } from '@storybook/web-components-vite';
import daily from '../../components/fusion-board/daily/feature.ts';
import missions from '../../components/fusion-board/missions/feature.ts';
import { showPass } from '../../components/fusion-board/missions/pass.ts';
import { reach } from '../../party/fusion/testing/player.ts';
import { fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Missions', component: 'fusion-board' } satisfies Meta;

export const Fresh = fusionStory('fusion-missions', { act: (game) => missions.open(game) });

export const Completed = fusionStory('fusion-missions', {
  prepare: (guest) => reach(guest, 4),
  act: (game) => missions.open(game),
});

export const Pass = fusionStory('vira-pass', {
  prepare: (guest) => reach(guest, 4),
  act: showPass,
});

export const DailyReward = fusionStory('fusion-daily', { act: (game) => daily.open(game) });
