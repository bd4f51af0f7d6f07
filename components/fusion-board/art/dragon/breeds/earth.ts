import { ink } from '../../../../core/art/colour.ts';
import { star, tube } from '../../../../core/art/geometry.ts';
import { flat, line, part } from '../../../../core/art/paint.ts';
import { fan, LEAF, type Breed, type Coat } from '../breed.ts';

const COAT: Coat = {
  skin: '#62b93a',
  belly: '#f6e3a6',
  trim: '#b5e34a',
  horn: '#c08a52',
  iris: '#e09a2b',
};

export function earth(dyes?: Partial<Coat>): Breed {
  const coat = { ...COAT, ...dyes };
  const leaf = [
    part(LEAF, coat.trim),
    line('M0-2V-29M0-11l-6-7M0-11l6-7', ink(coat.trim), 1.1, 0.45),
  ];

  return {
    coat,
    girth: 1.16,
    snout: 1,
    jaw: 5,
    horn: [
      part(tube('-2 4 9, 5 -14 9, 22 -19 8, 34 -7 6.5, 31 8 4.5, 21 9 1'), coat.horn),
      line('M-4-13L11-6M13-27L17-12M35-21L25-10M40-3L29-4', ink(coat.horn), 1.4, 0.55),
    ],
    crest: fan(leaf, [0, 2, 0.7, -34], [0, 2, 0.85, 16]),
    ear: fan(leaf, [0, 4, 0.6, 30]),
    wing: [
      fan(leaf, [4, 0, 1.7, 80], [6, -10, 2.4, 54], [4, -14, 2.1, 22]),
      part(tube('0 4 6, 5 -12 5, 14 -34 1'), coat.horn),
    ],
    spike: [
      part('M-12 6L-11-12 1-22 12-11 13 6Z', coat.horn),
      flat('M-9-11L1-19 0-6Z', '#fff', 0.35),
    ],
    tailTip: [
      part(star(0, -13, 22, 12, 7), coat.belly),
      part('M-12-5L-14-17-3-27 11-23 14-9 3 1Z', coat.horn),
    ],
    marking: flat(
      'M-12-2l5-5 6 3-1 7-7 1ZM2-5l6-3 5 4-3 6-6-1ZM2 4l6 1-1 5-6-1Z',
      ink(coat.skin),
      0.28,
    ),
  };
}
