import { ink } from '../../../../core/art/colour.ts';
import { flat, part } from '../../../../core/art/paint.ts';
import { fan, horn, THORN, wingBones, type Breed, type Coat } from '../breed.ts';

const COAT: Coat = {
  skin: '#f8502f',
  belly: '#ffdf94',
  trim: '#ffb020',
  horn: '#fff0cf',
  iris: '#ffb020',
};

export function fire(dyes?: Partial<Coat>): Breed {
  const coat = { ...COAT, ...dyes };
  const edge = ink(coat.skin);

  const flame = [
    part(
      'M0 4C-17 3-19-14-11-25C-10-20-8-18-6-17C-9-29-2-39 8-44C5-33 17-27 16-12C16-3 9 4 0 4Z',
      coat.trim,
      edge,
    ),
    flat('M0 1C-9 0-9-9-3-14Q1-17 2-23C9-14 11 0 0 1Z', '#fff6b8'),
  ];

  return {
    coat,
    horn: horn('0 2 8, 6 -14 7, 19 -26 4.5, 24 -44 .6', coat),
    crest: flame,
    ear: fan(part(THORN, coat.trim), [0, 0, 0.7, 30], [0, 0, 0.9, -10]),
    wing: [
      part(
        'M0 4L12-38 26-80Q70-98 108-74Q84-68 98-36Q70-42 70-6Q46-22 34 8Q16-4 0 4Z',
        coat.trim,
        edge,
      ),
      horn('27 -80 4, 22 -90 3, 14 -95 .4', coat),
      wingBones(
        '0 4 7, 14 -36 5, 26 -79 5.5',
        'M26-80Q70-98 108-74M26-80Q72-70 98-36M26-80Q60-50 70-6',
        coat,
      ),
    ],
    spike: part(THORN, coat.trim, edge),
    tailTip: flame,
    marking: flat('M-10-6l4 13 3-14ZM0-8l3 15 4-14ZM10-6l1 11 5-8Z', coat.trim),
  };
}
