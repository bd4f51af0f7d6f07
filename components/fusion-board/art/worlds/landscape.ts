import { html, type TemplateResult } from 'lit';
import { mirror, place, type Art, type Placement } from '../drawing.ts';

export const CLOUD = 'M-50 0Q-44-9-32-7Q-26-20-11-15Q0-27 14-15Q28-18 32-7Q46-9 54 0Z';
export const FLYER = 'M0 2Q-3-5-10-3Q-6-2-6 1Q-3 0-1 4L-5 8 2 4Q5 0 8 1Q8-2 12-4Q4-6 0 2Z';

export const scatter = (art: Art, ...placements: Placement[]): Art =>
  placements.map((placement) => place(placement, art));

/** Points that look random, and are the same on every render. */
export function specks(
  count: number,
  draw: (u: number, v: number, size: number) => string,
): string {
  const fraction = (i: number, step: number): number => (i * step) % 1;
  return Array.from({ length: count }, (_, i) =>
    draw(fraction(i, 0.7549), fraction(i, 0.5698), fraction(i, 0.618)),
  ).join('');
}

/** A strip 375 units wide, reflected to each side so that it joins up in any container. */
export const endless = (strip: Art): Art =>
  [-1500, -750, 0, 750, 1500].map((x) => place([x, 0], [strip, mirror(strip)]));

/** Path data for a stripe between two heights, wider than any container. */
export const band = (top: number, bottom: number): string => `M-1900 ${top}H1900V${bottom}H-1900Z`;

/** The horizon. Its frame is what a phone shows; the drawing goes on far beyond it on each side. */
export const horizon = (gradients: Art, art: Art): TemplateResult => html`
  <svg class="vista" viewBox="0 0 375 190" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <defs>${gradients}</defs>
    ${art}
  </svg>
`;

/** What lies along the bottom of the screen. It fades in from its top edge. */
export const foreground = (gradients: Art, art: Art): TemplateResult => html`
  <svg class="lake" viewBox="0 0 375 167" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <defs>${gradients}</defs>
    ${art}
  </svg>
`;
