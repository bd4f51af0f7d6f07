import { ELEMENTS, gem, type Element, type Piece } from '../../../party/fusion/rules/piece.ts';
import { oval } from '../../core/art/geometry.ts';
import { flat } from '../../core/art/paint.ts';
import { linksArt, rubbleArt } from '../art/blockers.ts';
import { downward, edged, outward, type Art } from '../art/drawing.ts';
import {
  cometArt,
  halfShellArt,
  raysArt,
  shockwaveArt,
  sparksArt,
  splintersArt,
} from '../art/flashes.ts';
import { HUES } from '../art/gems.ts';
import { pieceArt } from '../art/pieces.ts';
import { iceArt } from '../art/props.ts';

/** Art around 0,0, in which a cell is 44 units wide. */
export interface Drawing {
  name: string;
  draw: () => Art;
  /**
   * How many times larger it is painted. That is for effects, which grow, and which pass too quickly
   * to need the costly filtering that pieces get.
   */
  detail?: number;
}

/** Words in the game's typeface. Lengths are in cells. */
export interface Caption {
  name: string;
  size: number;
  widest: number;
  colour: string;
  edge: string;
}

export type Look = Drawing | Caption;

const drawings = new Map<string, Drawing>();

/** One object for each name, so that each is painted once. */
export function drawing(name: string, draw: () => Art, detail?: number): Drawing {
  const look = drawings.get(name) ?? { name, draw, detail };
  drawings.set(name, look);
  return look;
}

function nameOf(piece: Piece): string {
  const trait = 'clears' in piece ? piece.clears : 'hits' in piece && piece.hits;
  return [piece.kind, piece.element, trait].filter(Boolean).join(' ');
}

export const pieceLook = (piece: Piece): Drawing => drawing(nameOf(piece), () => pieceArt(piece));

export const iceLook = (layers: number): Drawing => drawing(`ice ${layers}`, () => iceArt(layers));

export const LINKS = drawing('links', () => linksArt, 1.5);
export const RUBBLE = drawing('rubble', () => rubbleArt, 1.5);
export const RAYS = drawing('rays', () => raysArt, 4);
export const HALF_SHELL = drawing('half shell', () => halfShellArt);
export const SPLINTERS = drawing('splinters', () => splintersArt, 1.5);
export const GLOOM = drawing(
  'gloom',
  () => [
    outward('gloom', '#12061fe6', '#12061fe0', '#12061f00'),
    flat(oval(0, 0, 22), 'url(#gloom)'),
  ],
  4,
);

const elemental =
  (name: string, art: (element: Element) => Art, detail?: number) =>
  (element: Element): Drawing =>
    drawing(`${name} ${element}`, () => art(element), detail);

export const sparksLook = elemental('sparks', sparksArt, 1.6);
export const shockwaveLook = elemental('shockwave', shockwaveArt, 4);
export const shardLook = elemental(
  'shard',
  (element) => edged('M-4-2L1-5 5 1-1 5Z', HUES[element].main, HUES[element].light, 1.2),
  1.3,
);
export const orbLook = elemental(
  'orb',
  (element) => [
    outward('orb', '#ffffff', '#ffffff', HUES[element].main, `${HUES[element].main}00`),
    flat(oval(0, 0, 18), 'url(#orb)'),
  ],
  1.4,
);
export const cometLook = elemental('comet', cometArt, 1.2);

/** A streak one cell long, which starts at the middle of its cell. */
export const rayLook = elemental(
  'ray',
  (element) => {
    const { main } = HUES[element];
    return [
      downward('streak', `${main}00`, main, '#ffffff', '#ffffff', main, `${main}00`),
      flat('M0-22H44V22H0Z', 'url(#streak)'),
    ];
  },
  1.2,
);

const dragonsOf = (element: Element): Piece[] => [
  { kind: 'hatchling', element, clears: 'row' },
  { kind: 'hatchling', element, clears: 'column' },
  { kind: 'drake', element },
  { kind: 'elder', element },
];

/** All that a cascade is likely to show, the commonest first. */
export const repertoire = (): Drawing[] => [
  ...ELEMENTS.flatMap((element) => [
    pieceLook(gem(element)),
    sparksLook(element),
    shardLook(element),
  ]),
  ...[RAYS, HALF_SHELL, SPLINTERS, GLOOM, LINKS, RUBBLE, iceLook(1), iceLook(2)],
  ...ELEMENTS.flatMap(dragonsOf).map(pieceLook),
  ...[orbLook, cometLook, rayLook, shockwaveLook].flatMap((look) => ELEMENTS.map(look)),
];
