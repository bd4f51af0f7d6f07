import { svg, type SVGTemplateResult } from 'lit';
import { WHITE } from './colour.ts';
import { oval, star } from './geometry.ts';
import { flat } from './paint.ts';

export type Stop = readonly [offset: number, colour: string, opacity?: number];

const stops = (list: Stop[]): SVGTemplateResult[] =>
  list.map(
    ([offset, colour, opacity = 1]) =>
      svg`<stop offset=${offset} stop-color=${colour} stop-opacity=${opacity} />`,
  );

/** A shape whose fill changes from top to bottom. `name` tells its gradient from the others. */
export const wash = (name: string, path: string, ...list: Stop[]): SVGTemplateResult => svg`
  <linearGradient id=${name} x2="0" y2="1">${stops(list)}</linearGradient>
  ${flat(path, `url(#${name})`)}`;

/** A pool of light, softer than the hard-centred `glow` that tiles use. */
export function halo(path: string, colour: string, opacity = 1): SVGTemplateResult {
  const name = `halo-${colour.slice(1)}`;
  return svg`
    <radialGradient id=${name}>
      ${stops([
        [0, colour],
        [0.4, colour, 0.4],
        [1, colour, 0],
      ])}
    </radialGradient>
    ${flat(path, `url(#${name})`, opacity)}`;
}

export const sparkle = (x: number, y: number, size: number, opacity = 1): SVGTemplateResult =>
  flat(star(x, y, size, Math.min(size / 4, 2.4), 4), WHITE, opacity);

/** The flash of an impact, centred on the origin. */
export const burst = (colour: string): SVGTemplateResult =>
  svg`${halo(oval(0, 0, 50), colour)}${flat(star(0, 0, 36, 18, 10), '#fff6b8', 0.9)}`;

/** A number from 0 to 1 that looks random but is the same on every render. */
export const scatter = (index: number): number =>
  Math.abs(Math.sin(index * 12.9898 + 1) * 437.585) % 1;
