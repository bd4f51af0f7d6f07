import { oval, star, type Point } from '../../../core/art/geometry.ts';
import { flat, paints } from '../../../core/art/paint.ts';
import { mirror, outward, place, type Art, type Placement } from '../drawing.ts';
import type { Layer } from '../layer.ts';
import { GOLD, inked } from '../solid.ts';
import { eyelids, eyes } from './face.ts';
import { glacier } from './glacier.ts';
import { magma } from './magma.ts';
import type { BossMood } from './monster.ts';
import { storm } from './storm.ts';

const MONSTERS = { magma, glacier, storm };
export type BossName = keyof typeof MONSTERS;

export const BOSS_FRAME = { x: -100, y: -100, side: 200 };

const NECK: Point = [0, 10];

const dizziness: Art = inked(
  star(-34, -52, 8, 4) + star(4, -68, 9, 4.5) + star(38, -54, 7, 3.5),
  GOLD,
);

export function bossGradients(name: BossName): Art {
  const { palette, complexion } = MONSTERS[name];
  const { power } = complexion;
  return [paints(...palette), outward('aura', power, `${power}a0`, `${power}00`)];
}

/** A whole boss, back to front. The lesser form has a bigger head and fewer ornaments. */
export function bossLayers(name: BossName, great: boolean, mood: BossMood): Layer[] {
  const { wing, arm, body, head, shoulder, complexion } = MONSTERS[name];
  const face: Placement = great ? [0, -28] : [0, -26, 1.12];
  const limbs = (kind: string, art: Art): Layer[] => [
    { name: `${kind} right`, pivot: shoulder, art },
    { name: `${kind} left`, pivot: [-shoulder[0], shoulder[1]], art: art && mirror(art) },
  ];
  const aura = [flat(oval(0, 0, 100), 'url(#aura)'), flat(star(0, 0, 100, 62, 14), 'url(#aura)')];
  const layers: Layer[] = [
    { name: 'aura', pivot: [0, 0], art: mood === 'winding' ? aura : undefined },
    ...limbs('wing', wing(great)),
    { name: 'body', pivot: NECK, art: body(great) },
    ...limbs('arm', arm(great)),
    { name: 'head', pivot: NECK, art: place(face, [head(great, mood), eyes(complexion, mood)]) },
    {
      name: 'eyelids',
      pivot: NECK,
      art: mood === 'calm' ? place(face, eyelids(complexion)) : undefined,
    },
    { name: 'stars', pivot: [0, -50], art: mood === 'defeated' ? dizziness : undefined },
  ];
  return layers.filter(({ art }) => art);
}
