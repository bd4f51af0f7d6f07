import { css, html, nothing, type TemplateResult } from 'lit';
import type { EggId } from '../../../party/fusion/rules/hatch/egg.ts';
import { oval } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { eggArt, type EggKind } from '../art/eggs.ts';
import { inked, picture, solid } from '../art/solid.ts';

const KINDS: Record<EggId, EggKind> = {
  'egg-common': 'common',
  'egg-rare': 'rare',
  'egg-epic': 'epic',
};

export const eggPicture = (egg: EggId, cracks = 0): TemplateResult =>
  picture(eggArt(KINDS[egg], cracks));

const BACK = [
  flat(oval(0, 17, 46, 8), '#12041f', 0.45),
  inked(oval(0, -7, 42, 12), '#c98a34', 1.6),
  flat(oval(0, -5.5, 35, 8), '#5e2f14'),
  line('M-38-13l-7-5M-27-17l-3-6M30-16l6-6M39-11l8-3', '#f2c15a', 1.8),
];

const FRONT = [
  solid('M-42-7Q-30 3 0 3T42-7C44 10 26 20 0 20S-44 10-42-7Z', '#dd9c3c', [-6, 2], 1.6),
  line('M-37 3Q-22 13-4 11M4 15Q22 15 34 6M-26 13q8 4 18 3M8 8Q24 7 38-1', '#96531a', 1.5),
  line('M-39-2Q-24 8-8 6M-2 7Q8 12 24 10M14 4Q28 2 38-4M-40 2l-7 2M39 4l8 3', '#ffdf86', 1.6),
];

const straw = (art: typeof BACK): TemplateResult =>
  html`<svg class="straw" viewBox="-50 -26 100 52" aria-hidden="true">${art}</svg>`;

/** A nest of straw around whatever sits in it. It is square, and needs `nestStyles`. */
export const nest = (sitter: unknown = nothing): TemplateResult =>
  html`<span class="nest">
    ${straw(BACK)}<span class="sitter">${sitter}</span>${straw(FRONT)}
  </span>`;

export const nestStyles = css`
  .nest {
    position: relative;
    display: block;
    aspect-ratio: 1;
  }
  .straw {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
  }
  .sitter {
    position: absolute;
    inset: 8% 12% 16%;
    transform-origin: 50% 88%;
  }
  .sitter svg {
    width: 100%;
  }
  :is(.hatching, .ready) .nest::before {
    content: '';
    position: absolute;
    inset: -8%;
    background: radial-gradient(closest-side, #ffb34780, #ffb34700);
  }
  .ready .nest::before {
    background: radial-gradient(closest-side, #fff6b8 30%, #ffd21f70 65%, #ffd21f00);
  }
  .hatching .sitter {
    animation: stir calc(4s / var(--speed, 1)) infinite var(--_idle, running);
  }
  .ready .sitter {
    animation: hop 1.1s infinite var(--_idle, running);
  }
  @keyframes stir {
    35% {
      transform: scale(1.03, 0.98);
    }
    68%,
    96% {
      transform: none;
    }
    76% {
      transform: rotate(-6deg);
    }
    86% {
      transform: rotate(5deg);
    }
  }
  @keyframes hop {
    15% {
      transform: scale(1.08, 0.9);
    }
    35% {
      transform: translateY(-9%) rotate(-7deg);
    }
    55% {
      transform: rotate(6deg);
    }
    70% {
      transform: none;
    }
  }
`;
