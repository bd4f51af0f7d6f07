import type { TemplateResult } from 'lit';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { flat } from '../../core/art/paint.ts';
import { place } from '../art/drawing.ts';
import { gleam, HUES, SILHOUETTES } from '../art/gems.ts';
import { CREAM, GOLD, inked, picture, solid } from '../art/solid.ts';

/** A clan's emblem: its element's sign on a field of that colour. */
export function shield(element: Element): TemplateResult {
  const { main, deep } = HUES[element];
  return picture([
    solid('M0-21Q9-15 18-16C20 3 14 15 0 21C-14 15-20 3-18-16Q-9-15 0-21Z', GOLD, [-3, -10], 1.3),
    inked(
      'M0-16.5Q7-12.4 14.4-12.4C15 2 11 11.5 0 16.8C-11 11.5-15 2-14.4-12.4Q-7-12.4 0-16.5Z',
      deep,
      1,
    ),
    flat('M0-15.8V16C-10.5 11-14.4 2-13.8-11.8Q-7-11.8 0-15.8Z', main, 0.75),
    place([0, -0.5, 0.48], inked(SILHOUETTES[element], CREAM, 2.6)),
    element === 'earth' ? flat('M-4.5 4C-6-3-1-5.5 4.5-5C5.5 1 2 5.5-4.5 4Z', deep) : undefined,
    gleam('M-16.3-13.8Q-9-13.6-3-17', 0.9),
  ]);
}
