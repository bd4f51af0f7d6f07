import { ink } from '../../../../core/art/colour.ts';
import { oval, tube } from '../../../../core/art/geometry.ts';
import { flat, line, part } from '../../../../core/art/paint.ts';
import { fan, horn, LEAF, type Breed, type Coat } from '../breed.ts';

const COAT: Coat = {
  skin: '#2b9bf4',
  belly: '#d6f8ff',
  trim: '#5ff0dc',
  horn: '#ff9db1',
  iris: '#2fe0d0',
};

export function water(dyes?: Partial<Coat>): Breed {
  const coat = { ...COAT, ...dyes };
  const fin = (outline: string, ribs: string): Breed['ear'] => [
    part(outline, coat.trim),
    line(ribs, ink(coat.trim), 1.4, 0.4),
  ];

  return {
    coat,
    eyes: 'lashed',
    horn: [
      horn('5 -14 3.5, 16 -17 3.2, 23 -25 3', coat),
      horn('0 2 5, 4 -16 4.2, 3 -33 3.4', coat),
    ],
    crest: fin(
      'M-12 6C-18-18 0-38 24-32Q13-25 22-17Q12-13 17 4Z',
      'M-4 0Q-4-20 12-28M4 0Q5-12 12-18',
    ),
    ear: fin(
      'M-6 3L-17-27Q-9-25-6-22Q-3-30 1-38Q5-29 7-22Q12-26 19-27L6 3Z',
      'M-2 0L-11-20M0 0L1-26M3 0L13-20',
    ),
    wing: [
      fin(
        'M0 4C2-40 22-84 70-96Q82-88 78-76Q98-74 96-52Q108-38 88-24Q90-2 64-4Q52 16 30 6Q14 10 0 4Z',
        'M4 0Q32-58 78-76M4 0Q46-46 96-52M4 0Q48-26 88-24M4 0Q36-10 64-4',
      ),
      flat(oval(78, -62, 4) + oval(82, -38, 4.5) + oval(68, -15, 3.5), '#fff', 0.8),
      part(tube('0 4 6, 9 -38 5, 33 -76 3.6, 70 -96 1'), coat.skin),
    ],
    spike: part('M-13 6Q-12-20 12-20Q7-8 13 6Z', coat.trim),
    tailTip: fan(part(LEAF, coat.trim), [0, 0, 0.85, -38], [0, 0, 0.85, 38]),
    marking: flat(
      oval(-7, 0, 3.8) + oval(3, -4, 2.6) + oval(5, 5, 3) + oval(12, 0, 1.8),
      coat.belly,
      0.75,
    ),
  };
}
