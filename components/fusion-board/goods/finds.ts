import { svg } from 'lit';
import { fragmentOf } from '../../../party/fusion/rules/goods.ts';
import { ELEMENTS } from '../../../party/fusion/rules/piece.ts';
import { tokenOf } from '../../account/goods/tokens.ts';
import { OUTLINE } from '../art/dragon/breed.ts';
import { legendFigure } from '../art/dragon/legends.ts';
import { dragonFigure, lookOf, type Look } from '../art/dragon/look.ts';
import { CROPS, stillOf } from '../art/dragon/rig.ts';
import type { Art } from '../art/drawing.ts';
import { eggArt } from '../art/eggs.ts';
import { fragmentArt, hourglassArt } from '../art/materials.ts';

const DRAWINGS = new Map<string, Art>([
  ['hourglass', hourglassArt],
  ...(['common', 'rare', 'epic'] as const).map((kind) => [`egg-${kind}`, eggArt(kind)] as const),
  ...ELEMENTS.map((element) => [fragmentOf(element), fragmentArt(element)] as const),
]);

/** It brings no gradients, so that it has no ids: its paints fall back to flat colours. */
function creatureArt(look: Look): Art {
  const figure = look.isLegend ? legendFigure(look.element, 'calm') : dragonFigure(look, 'calm');
  return svg`<svg x="-22" y="-22" width="44" height="44" overflow="visible"
    viewBox=${CROPS[look.level]} stroke-width=${OUTLINE}>${stillOf(figure)}</svg>`;
}

/** An egg, a fragment, an hourglass, an honour or a creature. The first stage needs none of these. */
export function findArt(asset: string): Art {
  const look = lookOf(asset);
  return look ? creatureArt(look) : (DRAWINGS.get(asset) ?? tokenOf(asset));
}
