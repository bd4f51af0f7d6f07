import { ink } from '../../../../core/art/colour.ts';
import { oval, star } from '../../../../core/art/geometry.ts';
import { flat, part } from '../../../../core/art/paint.ts';
import { fan, horn, THORN, wingBones, type Breed, type Coat } from '../breed.ts';

const COAT: Coat = {
  skin: '#7d4fe0',
  belly: '#dcc4ff',
  trim: '#4b2c9c',
  horn: '#ff7be0',
  iris: '#ffe14d',
};

export function shadow(dyes?: Partial<Coat>): Breed {
  const coat = { ...COAT, ...dyes };
  const edge = ink(coat.skin);

  const stars = star(84, -62, 7, 2, 4) + star(62, -38, 5, 1.5, 4) + star(27, -26, 6, 1.8, 4);

  return {
    coat,
    girth: 0.94,
    snout: -3,
    eyes: 'slit',
    horn: horn('0 3 7, 13 -10 6.5, 15 -27 4.4, 2 -42 .5', coat),
    crest: fan(part(THORN, coat.trim), [-6, 2, 0.6, -24], [2, 2, 0.85, 4]),
    ear: [
      part('M-9 4Q-14-22 2-42Q16-18 9 4Z', coat.skin),
      flat('M-4 0Q-7-17 1-29Q8-14 4 0Z', coat.horn),
    ],
    wing: [
      part(
        'M0 4L6-44 36-72Q76-72 100-104Q112-62 102-30Q90-52 78-30L76-2Q62-28 50-12L42 14Q26-14 0 4Z',
        coat.trim,
      ),
      flat(stars + oval(95, -76, 1.6) + oval(36, -10, 1.5), coat.belly),
      horn('36 -72 4, 34 -84 3, 40 -93 .4', coat),
      wingBones(
        '0 4 6, 7 -42 4.5, 36 -72 4.5',
        'M36-72Q76-72 100-104M36-72Q74-52 76-2M36-72Q50-30 42 14',
        coat,
      ),
    ],
    spike: part('M-11 6Q-11-14 10-28Q4-8 11 6Z', coat.horn, edge),
    tailTip: part('M-7-33A18 18 0 1 0 18-13A14 14 0 0 1-7-33Z', coat.horn, edge),
    marking: flat('M0-8A8 8 0 1 0 8 3A6.5 6.5 0 0 1 0-8Z' + star(9, -5, 4, 1.2, 4), coat.belly),
  };
}
