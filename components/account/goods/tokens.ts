import type { SVGTemplateResult } from 'lit';
import { ink, type Colour } from '../../core/art/colour.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';

type Token = SVGTemplateResult[];

const GOLD = '#ffc928';
const EGG = 'M0-19Q14-16 15 5A15 14 0 0 1-15 5Q-14-16 0-19Z';

const shape = (path: string, colour: Colour): Token => [
  flat(path, colour),
  line(path, ink(colour), 2),
];

const egg = (shell: Colour, spots: Colour): Token => [
  ...shape(EGG, shell),
  flat(oval(4, -8, 3) + oval(-6, 3, 4) + oval(6, 9, 3), spots),
];

const TOKENS = new Map<string, Token>([
  ['gold', [...shape(oval(0, 0, 18), GOLD), flat(oval(0, 0, 12), '#e8930f')]],
  ['gems', [...shape('M-10-14H10L19-3 0 18-19-3Z', '#ff4fb0'), flat('M0-13L8-3H-8Z', '#ffb8e6')]],
  ['egg-common', egg('#fff0cf', '#6cc644')],
  ['egg-rare', egg('#38a8f8', '#c4f3ff')],
  ['egg-epic', egg('#a04ff5', '#ffe9a0')],
  [
    'season-crown',
    [
      ...shape('M-15 11L-19-10-8-1 0-16 8-1 19-10 15 11Z', GOLD),
      flat('M0-14L7.5 0 17.5-7.5 14 10H0Z', '#e8930f', 0.45),
      ...shape(oval(-18, -11, 2.6) + oval(18, -11, 2.6) + oval(0, -17, 3), '#fff3a0'),
      ...shape('M-16 11H16V18H-16Z', '#f5a21c'),
      ...shape('M0-3L4.5 3 0 9-4.5 3Z', '#ff4fb0'),
    ],
  ],
  [
    'season-medal',
    [
      ...shape('M-14-20H-4L5-3-4 0Z', '#2f9df5'),
      ...shape('M14-20H4L-5-3 4 0Z', '#f8402a'),
      ...shape(oval(0, 7, 13), GOLD),
      flat(oval(0, 7, 9.5), '#e8930f'),
      flat(star(0, 7.3, 8, 3.8), '#fffbe0'),
    ],
  ],
]);

/** A small drawing of a season's prize, 44 units square around 0,0, that needs no game's art. */
export const tokenOf = (asset: string): Token | undefined =>
  asset.startsWith('legend-') ? shape(star(0, 1, 20, 10), GOLD) : TOKENS.get(asset);
