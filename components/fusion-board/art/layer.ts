import { html, type TemplateResult } from 'lit';
import type { Point } from '../../core/art/geometry.ts';
import type { Art } from './drawing.ts';

/** A part of a figure that moves by itself, around its pivot. Its name is its CSS class. */
export interface Layer<Name extends string = string> {
  name: Name;
  pivot: Point;
  art: Art;
}

/** The square that a figure is drawn in. */
interface Frame {
  x: number;
  y: number;
  side: number;
}

/** Each moving part is a box of its own, so that the browser animates it without painting. */
export function stack({ x, y, side }: Frame, layers: Layer[]): TemplateResult[] {
  const percent = (units: number): string => `${(100 * units) / side}%`;
  return layers.map(
    ({ name, pivot, art }) =>
      html`<div
        class="layer ${name}"
        .style=${`transform-origin: ${percent(pivot[0] - x)} ${percent(pivot[1] - y)}`}
      >
        <svg viewBox="${x} ${y} ${side} ${side}">${art}</svg>
      </div>`,
  );
}
