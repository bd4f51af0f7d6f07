import { ELEMENTS, type Element } from '../../../../party/fusion/rules/piece.ts';
import type { Mood } from './face.ts';
import type { Level } from './poses.ts';
import { dragonGradients, dragonLayers, type Figure } from './rig.ts';

/** What a creature's id says of its picture. A legend is drawn on an elder. */
export interface Look {
  element: Element;
  level: Level;
  isLegend?: boolean;
}

export function lookOf(id: string): Look | undefined {
  const [, name, level, legend] = /^(?:dragon-(\w+)-([1-5])|legend-(\w+))$/.exec(id) ?? [];
  const element = ELEMENTS.find((it) => it === (name ?? legend));
  return element && { element, level: Number(level ?? 5) as Level, isLegend: !!legend };
}

export const dragonFigure = ({ element, level }: Look, mood: Mood): Figure => ({
  gradients: dragonGradients(element),
  layers: dragonLayers(element, level, mood),
});
