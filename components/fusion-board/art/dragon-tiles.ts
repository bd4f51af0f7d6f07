import { ELEMENTS, type Dragon, type Element } from '../../../party/fusion/rules/piece.ts';
import { oval, star, xy } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { BREEDS } from './dragon/breeds/index.ts';
import { edged, mirror, outward, place, type Art, type Placement } from './drawing.ts';
import { HUES, plainGem } from './gems.ts';

const DARK = '#1a0828';
const HORN = '#fff0cf';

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
  outward('blaze', '#ffffff', '#ffffff', '#fffbe0', '#ffe03d', '#ff9a1c'),
  ELEMENTS.map((element) => {
    const { light, main } = HUES[element];
    return outward(`halo-${element}`, light, `${light}c0`, `${main}00`);
  }),
];

const pair = (art: Art): Art => [art, mirror(art)];

function face(element: Element, fierce: boolean): Art {
  const { edge } = HUES[element];
  const { belly, iris } = BREEDS[element]().coat;
  const eye = [
    edged(oval(6.4, -2.5, 4.6, 5.4), '#fff', edge, 0.9),
    flat(oval(5.9, -2, 3.3, 4.1), DARK),
    flat(oval(5.9, -0.3, 2.4, 1.9), iris),
    flat(oval(5.9, -2.2, 1.9, 2.4), DARK),
    flat(oval(4.9, -3.9, 1.3), '#fff'),
    fierce ? line('M2.4-6.6L11-9', edge, 2.2) : undefined,
  ];
  return [
    edged('M0 1.5C6 1.5 10 4 10 7.5S5 13.5 0 13.5-10 11-10 7.5-6 1.5 0 1.5Z', belly, edge, 0.9),
    edged('M-6.5 6.5Q0 8.5 6.5 6.5Q4.5 11.5 0 11.5T-6.5 6.5Z', '#6d1535', edge, 0.8),
    flat(oval(0, 10.2, 2.6, 1.1), '#ff7f96'),
    pair([eye, line('M1.8 4.6l1.2-.6', edge, 1.1), flat('M2.2 7.4L3.8 10.2 5.2 7Z', '#fff')]),
  ];
}

/** The element's own shape, woken up: it keeps its outline and gains horns, eyes and a snout. */
function creature(element: Element, scale: number, hornSize: number): Art {
  const [x, y] = FEATURES[element].horn;
  const horn = edged('M-5-1Q4-3 5-13Q11-2 2 6Z', HORN, HUES[element].edge, 1.4);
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
    edged('M-26 0L-16-11V-5H16V-11L26 0 16 11V5H-16V11Z', '#fff', DARK, 1.4),
  );

const burst: Art = edged(star(0, 0, 25.5, 18.5, 10), 'url(#blaze)', DARK, 1.4);

/** A ring of all six elements, as an elder can hunt any of them. */
function wheel(): Art {
  const radius = 19.8;
  const at = (sixth: number): string =>
    xy([radius * Math.sin((sixth * Math.PI) / 3), -radius * Math.cos((sixth * Math.PI) / 3)]);
  const rainbow = ['fire', 'light', 'earth', 'air', 'water', 'shadow'] as const;
  return [
    edged(oval(0, 0, 22.6), '#fff', DARK, 1.4),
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
  const halo = flat(oval(0, 0, 30), `url(#halo-${element})`, 0.8);
  switch (dragon.kind) {
    case 'hatchling':
      return [halo, arrows(dragon.clears === 'row' ? 0 : 90), creature(element, 0.86, 0.9)];
    case 'drake':
      return [halo, burst, creature(element, 0.88, 1.05)];
    case 'elder':
      return [halo, wheel(), creature(element, 0.82, 1.05)];
  }
}
