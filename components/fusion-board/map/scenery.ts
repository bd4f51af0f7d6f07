import { html, svg, type TemplateResult } from 'lit';
import { scatter } from '../../core/art/light.ts';
import { line, paints } from '../../core/art/paint.ts';
import { mirror, place, type Art } from '../art/drawing.ts';
import type { Land, Region } from './lands/land.ts';
import { HORIZON, REACH, roadOf, type Bend, type Route } from './route.ts';
import type { InSight } from './sight.ts';

const FLANK_PROPS = 12;
/** How far a cliff or a tree reaches beyond its own stretch of the map. */
const OVERHANG = 60;
const SEA = 190;

/** A prop is drawn once and then referred to, which keeps a long world cheap to open. */
const prop = (name: string, x: number, y: number, scale: number): Art =>
  svg`<use href="#${name}" transform="translate(${x} ${y}) scale(${scale})" />`;

function furnish(
  { landmark, props }: Region,
  { top, foot, side }: Bend,
  index: number,
  isWide: boolean,
): Art {
  const name = (i: number): string => `prop-${index}-${i % props.length}`;
  const depth = foot - top;
  const flank = (direction: number): Art =>
    Array.from({ length: FLANK_PROPS }, (_, i) => {
      const across = 235 + ((i * 0.618 + (direction + index) * 0.23 + 1) % 1) * 480;
      const y = top + 90 + (i * (depth - 130)) / FLANK_PROPS;
      return prop(name(i + direction + 1), direction * across, y, 0.9 + scatter(i + index) * 0.4);
    });
  return [
    svg`<defs>${props.map((art, i) => svg`<g id=${name(i)}>${art}</g>`)}</defs>`,
    isWide ? [flank(-1), flank(1)] : undefined,
    prop(name(0), side * -172, top + 110, 0.85),
    prop(name(1), side * -160, foot - 44, 0.8),
    prop(name(2), side * -92, top + 70, 0.7),
    // The last bend of a partner's world may be too short for one.
    depth < 380
      ? undefined
      : place([side * 78, top + depth / 2 + 44], side > 0 ? landmark : mirror(landmark)),
  ];
}

const canvas = ({ height }: Route, art: Art): TemplateResult =>
  html`<svg
    class="scenery"
    viewBox="${-REACH} 0 ${2 * REACH} ${height}"
    stroke-width="2"
    aria-hidden="true"
  >
    ${art}
  </svg>`;

/** All of a world that never changes, as one still picture. */
export function scenery(
  land: Land,
  route: Route,
  inSight: InSight,
  isWide: boolean,
): TemplateResult {
  const { regions, road } = land;
  const parts = route.bends.map((bend, index, { length }) => {
    const region = regions[Math.floor((index * regions.length) / length)];
    return region && inSight(bend.top - OVERHANG, bend.foot + OVERHANG) ? region : undefined;
  });
  const path = roadOf(route);
  return canvas(route, [
    paints(...land.palette),
    land.backdrop(route),
    inSight(route.height - SEA, route.height) ? place([0, route.height], land.shore) : undefined,
    route.bends.map((bend, index) => parts[index]?.ground(bend, index)),
    inSight(0, HORIZON + OVERHANG) ? place([0, HORIZON], land.summit) : undefined,
    land.footing && [
      svg`<defs><g id="footing">${land.footing}</g></defs>`,
      route.stops.map(([x, y]) =>
        inSight(y, y + OVERHANG) ? prop('footing', x, y, 1) : undefined,
      ),
    ],
    place([0, 5], line(path, '#1a0828', 38, 0.25)),
    line(path, road.edge, 36),
    line(path, road.bed, 29),
    svg`<g stroke-dasharray="0 15">${line(path, road.edge, 6, 0.35)}</g>`,
    route.bends.map((bend, index) => parts[index] && furnish(parts[index], bend, index, isWide)),
  ]);
}

/** The part of the road that the player has walked, in gold. */
export function trail(route: Route, reached: number): TemplateResult {
  const path = roadOf(route, reached);
  return canvas(
    route,
    reached > 0
      ? [
          line(path, '#e8850a', 29),
          line(path, '#ffd21f', 21),
          svg`<g class="walked" stroke-dasharray="0 15">${line(path, '#fffbe0', 7)}</g>`,
        ]
      : undefined,
  );
}
