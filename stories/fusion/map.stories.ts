import type { Meta } from '@storybook/web-components-vite';
import { easyStages, reach } from '../../party/fusion/testing/player.ts';
import type { Guest } from '../../party/testing/arcade.ts';
import { type FusionStory, fusionStory } from '../kit/fusion.ts';

export default { title: 'Dragon Fusion/Map', component: 'fusion-board' } satisfies Meta;

const at = (stage: number, stars: 1 | 2 | 3 = 2): FusionStory => ({
  page: 'map',
  prepare: (guest: Guest) => reach(guest, stage, stars),
});

const card = (stage: number): FusionStory => ({ act: (game) => game.go('map', { stage }) });

const showChest: FusionStory['act'] = (game) =>
  game.show(() => import('../../components/fusion-board/map/chest.ts'), {
    prize: game.campaign.chests[0],
  });

export const NewPlayer = fusionStory('fusion-map', at(1));

export const Volcano = fusionStory('fusion-map', at(13));

export const Glacier = fusionStory('fusion-map', at(24));

export const Sky = fusionStory('fusion-map', at(48));

export const ShortCampaign = fusionStory('fusion-map', {
  ...at(2),
  config: { fusion: { stages: easyStages(3) } },
});

export const StageCard = fusionStory('fusion-stage-card', { ...at(4), ...card(3) });

export const BossCard = fusionStory('fusion-stage-card', { ...at(10), ...card(10) });

export const StarGate = fusionStory('fusion-stage-card', { ...at(6, 1), ...card(6) });

export const LockedChest = fusionStory('fusion-route-chest', { ...at(2), act: showChest });

export const ReadyChest = fusionStory('fusion-route-chest', { ...at(6), act: showChest });

export const Offline = fusionStory('vira-connection >> .notice', {
  ...at(2),
  act: (_, { host }) => host.stop(),
});
