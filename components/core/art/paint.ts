import { svg, type SVGTemplateResult } from 'lit';
import { ink, mix, shade, type Colour } from './colour.ts';

/** A fill with a highlight and a hard-edged shadow side. It is flat until `paints` defines it. */
export const paint = (colour: Colour): string => `url(#paint-${colour.slice(1)}) ${colour}`;

/** A fill that fades to nothing at its rim. It is invisible until `glows` defines it. */
export const glow = (colour: Colour): string => `url(#glow-${colour.slice(1)}) none`;

/** The gradients behind `paint`. Ids do not cross shadow roots: render this in each that paints. */
export const paints = (...colours: Colour[]): SVGTemplateResult[] =>
  [...new Set(colours)].map(
    (colour) => svg`
      <radialGradient id="paint-${colour.slice(1)}" cx=".38" cy=".28" r=".78">
        <stop stop-color=${mix(colour, '#ffffff', 0.28)} />
        <stop offset=".5" stop-color=${colour} />
        <stop offset=".78" stop-color=${colour} />
        <stop offset=".78" stop-color=${shade(colour)} />
      </radialGradient>`,
  );

/** The gradients behind `glow`. */
export const glows = (...colours: Colour[]): SVGTemplateResult[] =>
  [...new Set(colours)].map(
    (colour) => svg`
      <radialGradient id="glow-${colour.slice(1)}">
        <stop offset=".45" stop-color=${colour} />
        <stop offset="1" stop-color=${colour} stop-opacity="0" />
      </radialGradient>`,
  );

/** A painted, outlined shape. The outline's weight is inherited. */
export const part = (path: string, colour: Colour, edge = ink(colour)): SVGTemplateResult =>
  svg`<path d=${path} fill=${paint(colour)} stroke=${edge} />`;

/** A shape of one fill, with no outline. */
export const flat = (path: string, fill: string, opacity = 1): SVGTemplateResult =>
  svg`<path d=${path} fill=${fill} fill-opacity=${opacity} />`;

/** A stroke with no fill. */
export const line = (path: string, colour: string, width: number, opacity = 1): SVGTemplateResult =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-opacity=${opacity} />`;
