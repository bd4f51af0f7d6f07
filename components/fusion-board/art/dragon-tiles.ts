import { ELEMENTS, type Dragon, type Element } from '../../../party/fusion/rules/piece.ts';
import { oval, star, xy } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, mirror, outward, place, type Art, type Placement } from './drawing.ts';
import { HUES, plainGem } from './gems.ts';

const DARK = '#1a0828';
const HORN = '#ffd75e';

/** Where each shape has room for a face, and for the root of its right horn. */
const FEATURES: Record<Element, { face: Placement; horn: Placement }> = {
  fire: { face: [0, 3], horn: [12, -3] },
  water: { face: [0, 3, 0.94], horn: [9, -4] },
  earth: { face: [0, -1], horn: [10, -12] },
  air: { face: [0, 1], horn: [9, -5] },
  light: { face: [0, 0, 0.86], horn: [8, -6] },
  shadow: { face: [-3, 4, 0.9], horn: [12, -6] },
};

export const tileGradients: Art = [
  outward('blaze', '#ffffff', '#ffffff', '#fff6b8', '#ffb020'),
  ELEMENTS.map((element) => {
    const { light, main } = HUES[element];
    return outward(`halo-${element}`, light, `${light}c0`, `${main}00`);
  }),
];

const pair = (art: Art): Art => [art, mirror(art)];

function face(element: Element, fierce: boolean): Art {
  const { edge } = HUES[element];
  const eye = [
    edged(oval(6, -1.5, 4.6, 5.4), '#fff', edge, 1.2),
    flat(oval(5.4, -1, 3, 3.8), DARK),
    flat(oval(4.6, -2.6, 1.2), '#fff'),
    fierce ? line('M1.6-4.6L11-8', edge, 3) : undefined,
  ];
  return [
    pair([eye, line('M1.4 4.2l1.2-.8', edge, 1.2)]),
    edged('M-8 6Q0 8.5 8 6Q6 13 0 13T-8 6Z', '#6d1535', edge, 1.2),
    flat(oval(0, 11.2, 3.2, 1.5), '#ff7f96'),
    pair(flat('M2.4 7.2L4.6 11 6.4 6.6Z', '#fff')),
  ];
}

/** The element's own shape, woken up: it keeps its outline and gains horns, eyes and a snout. */
function creature(element: Element, scale: number, hornSize: number): Art {
  const [x, y] = FEATURES[element].horn;
  const horn = edged('M-4 0Q4-2 6-11Q10-1 2 6Z', HORN, HUES[element].edge, 1.4);
  // The moon is open on its right, so it has only the one horn.
  const rightHorn = place([x, y, hornSize], horn);
  return place(
    [0, 0, scale],
    [
      element === 'shadow' ? mirror(rightHorn) : pair(rightHorn),
      plainGem(element),
      place(FEATURES[element].face, face(element, hornSize > 1)),
    ],
  );
}

const arrows = (degrees: number): Art =>
  place(
    [0, 0, 1, degrees],
    edged('M-24 0L-14-11V-5H14V-11L24 0 14 11V5H-14V11Z', '#fff', DARK, 1.4),
  );

const burst: Art = edged(star(0, 0, 24, 17.5, 10), 'url(#blaze)', DARK, 1.4);

/** A ring of all six elements, as an elder can hunt any of them. */
function wheel(): Art {
  const radius = 19;
  const at = (sixth: number): string =>
    xy([radius * Math.sin((sixth * Math.PI) / 3), -radius * Math.cos((sixth * Math.PI) / 3)]);
  const rainbow = ['fire', 'light', 'earth', 'air', 'water', 'shadow'] as const;
  return [
    edged(oval(0, 0, 21.8), '#fff', DARK, 1.4),
    rainbow.map((element, i) =>
      line(
        `M${at(i)}A${radius} ${radius} 0 0 1 ${at(i + 1)}`,
        HUES[element][element === 'air' ? 'deep' : 'main'],
        4.2,
      ),
    ),
  ];
}

/**
 * A fused dragon. Its body is its element's shape and what lies behind it is its effect: arrows
 * for a line, a burst for an area, a ring for an element. Neither depends on colour.
 */
export function dragonTileArt(dragon: Dragon): Art {
  const { element } = dragon;
  const halo = flat(oval(0, 0, 26), `url(#halo-${element})`, 0.8);
  switch (dragon.kind) {
    case 'hatchling':
      return [halo, arrows(dragon.clears === 'row' ? 0 : 90), creature(element, 0.8, 0.9)];
    case 'drake':
      return [halo, burst, creature(element, 0.8, 1.05)];
    case 'elder':
      return [halo, wheel(), creature(element, 0.76, 1.05)];
  }
}
