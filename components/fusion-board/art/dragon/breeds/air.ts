import { shade } from '../../../../core/art/colour.ts';
import { oval } from '../../../../core/art/geometry.ts';
import { line, part } from '../../../../core/art/paint.ts';
import { fan, type Breed, type Coat } from '../breed.ts';

const COAT: Coat = {
  skin: '#8fe0ea',
  belly: '#f4fbff',
  trim: '#eaf7fd',
  horn: '#ffd75e',
  iris: '#3f8dff',
};

export function air(dyes?: Partial<Coat>): Breed {
  const coat = { ...COAT, ...dyes };
  const plume = part('M0 0C-17-16-18-56 2-70C19-56 16-16 0 0Z', coat.trim);

  return {
    coat,
    girth: 0.9,
    snout: -4,
    bearded: true,
    horn: part('M-6 4L-3-16 6-14 8-30 14-27 26-44 21-17 15-20 13-3 6-6 6 5Z', coat.horn),
    crest: [
      part(
        'M-9 2A9 9 0 0 1-15-15A10 10 0 0 1-1-27A10 10 0 0 1 15-18A10 10 0 0 1 10 1Q0 7-9 2Z',
        coat.trim,
      ),
      line('M-5-9a5 5 0 1 1 7 3', shade(coat.trim), 1.8),
    ],
    ear: fan(plume, [0, 0, 0.34, 36], [0, 0, 0.44, 6], [0, 0, 0.5, -24]),
    wing: [
      fan(
        plume,
        [4, -10, 0.66, 116],
        [8, -22, 0.86, 106],
        [12, -36, 1.04, 97],
        [16, -50, 1.16, 86],
        [22, -62, 1.22, 73],
      ),
      part(
        'M-4 4C-4-30 6-66 26-76Q46-84 62-82Q62-68 50-66Q60-52 42-47Q48-32 31-29Q35-14 20-12Q18 4-4 4Z',
        coat.skin,
      ),
    ],
    spike: part(oval(0, -3, 12), coat.trim),
    tailTip: fan(plume, [0, 0, 0.46, -34], [0, 0, 0.46, 34], [0, 0, 0.6]),
    marking: line('M-12 5H4a6 6 0 1 0-6-7M-6 10H10', '#3f9fd0', 2.2, 0.8),
  };
}
