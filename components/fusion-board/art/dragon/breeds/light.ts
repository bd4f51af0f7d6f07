import { oval, star } from '../../../../core/art/geometry.ts';
import { flat, part } from '../../../../core/art/paint.ts';
import { fan, LEAF, type Breed, type Coat } from '../breed.ts';

const COAT: Coat = {
  skin: '#ffcb2e',
  belly: '#fffbe6',
  trim: '#ffeca0',
  horn: '#ff8fc0',
  iris: '#27b8f0',
};

export function light(dyes?: Partial<Coat>): Breed {
  const coat = { ...COAT, ...dyes };
  const SHARD = 'M0 3L-9-24 0-40 9-24Z';
  const facet = flat('M0-3L-6.5-24 0-36Z', '#fff', 0.5);
  const paleShard = [part(SHARD, coat.trim), facet];
  const pinkShard = [part(SHARD, coat.horn), facet];

  return {
    coat,
    girth: 0.95,
    snout: -5,
    eyes: 'lashed',
    horn: fan(paleShard, [3, 4, 0.7, 52], [0, 3, 1.05, 18]),
    crest: fan(pinkShard, [-4, 6, 1.15, -14]),
    ear: [part(LEAF, coat.skin), flat('M0-5C-7-12-6-22 0-29C6-22 7-12 0-5Z', coat.horn)],
    wing: [
      fan(pinkShard, [2, 0, 1.5, 90], [2, 0, 2.1, 14]),
      fan(paleShard, [2, 0, 2.3, 68], [2, 0, 3, 41]),
      part(star(8, -8, 20, 11, 8), coat.skin),
    ],
    spike: part('M-13 6L0-22 13 6Z', coat.horn),
    tailTip: [part(star(0, -14, 21, 11), coat.trim), flat(oval(0, -14, 4.5), coat.horn)],
    marking: flat(star(-3, 0, 9, 2.8, 4) + star(9, 4, 5, 1.6, 4), '#fff'),
  };
}
