import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Colour } from '../../../core/art/colour.ts';
import { flat } from '../../../core/art/paint.ts';
import { lake, vista } from '../volcano.ts';
import { band, horizon } from './landscape.ts';

export type WorldName = 'volcano' | 'glacier' | 'sky';

interface FarWorld {
  load: () => Promise<{ scenery: TemplateResult }>;
  /** Shown until the drawing comes, and instead of it if it cannot be fetched. */
  backdrop: Colour;
  drawing?: TemplateResult;
}

const FAR_WORLDS: Record<Exclude<WorldName, 'volcano'>, FarWorld> = {
  glacier: { load: () => import('./glacier.ts'), backdrop: '#17408a' },
  sky: { load: () => import('./sky.ts'), backdrop: '#161250' },
};

const volcano = html`${vista}${lake}`;

/** A world's still backdrop, `.vista` and `.lake`. All but the first are fetched when first shown. */
export function sceneryOf(name: WorldName): TemplateResult {
  if (name === 'volcano') return volcano;
  const world = FAR_WORLDS[name];
  const plain = horizon(undefined, flat(band(-900, 1800), world.backdrop));
  const drawing =
    world.drawing ??
    world.load().then(
      ({ scenery }) => (world.drawing = scenery),
      () => plain,
    );
  return html`${until(drawing, plain)}`;
}
