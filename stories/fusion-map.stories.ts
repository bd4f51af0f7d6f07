import type { Meta } from '@storybook/web-components-vite';
import { easyStages, reach } from '../party/fusion/testing/player.ts';
import type { Guest } from '../party/testing/arcade.ts';
import { fusionStory, type FusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Map' } satisfies Meta;

const at = (stage: number, stars: 1 | 2 | 3 = 2): FusionStory => ({
  page: 'map',
  prepare: (guest: Guest) => reach(guest, stage, stars),
});

const card = (stage: number): FusionStory => ({ act: (game) => game.go('map', { stage }) });

const showChest: FusionStory['act'] = (game) =>
  game.show(() => import('../components/fusion-board/map/chest.ts'), {
    prize: game.campaign.chests[0],
  });

export const NewPlayer = fusionStory(at(1));

export const Volcano = fusionStory(at(13));

export const Glacier = fusionStory(at(24));

export const Sky = fusionStory(at(48));

export const ShortCampaign = fusionStory({
  ...at(2),
  config: { fusion: { stages: easyStages(3) } },
});

export const StageCard = fusionStory({ ...at(4), ...card(3) });

export const BossCard = fusionStory({ ...at(10), ...card(10) });

export const StarGate = fusionStory({ ...at(6, 1), ...card(6) });

export const LockedChest = fusionStory({ ...at(2), act: showChest });

export const ReadyChest = fusionStory({ ...at(6), act: showChest });

/** Opening the chest fails, and it stays ready. */
export const Offline = fusionStory({
  ...at(6),
  act: (game, scene) => {
    scene.host.unreachable.add('player');
    return showChest(game, scene);
  },
});
