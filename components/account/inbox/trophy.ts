import { html, type TemplateResult } from 'lit';
import type { Tier } from '../../../party/seasons/rules/brackets.ts';
import { star } from '../../core/art/geometry.ts';
import { sparkle, wash } from '../../core/art/light.ts';
import { flat, line } from '../../core/art/paint.ts';

const METALS: Record<Tier, [light: string, middle: string, dark: string, ink: string]> = {
  gold: ['#fff3a0', '#ffc61f', '#e88a0c', '#5c2c00'],
  silver: ['#ffffff', '#cfdaf0', '#8b9cc4', '#222c55'],
  bronze: ['#ffd2a6', '#e68f48', '#ad561f', '#451b05'],
};

const HANDLES = 'M-17-21H-27C-28-8-22-2-13 0M17-21H27C28-8 22-2 13 0';
const CUP = 'M-19-28H19C20-6 13 4 4 7Q3 14 10 18H-10Q-3 14-4 7C-13 4-20-6-19-28Z';
const PLINTH = 'M-13 18H13Q16 18 16 21V29H-16V21Q-16 18-13 18Z';

export function trophy(tier: Tier): TemplateResult {
  const [light, middle, dark, ink] = METALS[tier];
  return html`<svg
    class="trophy"
    viewBox="-34 -34 68 68"
    aria-hidden="true"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    ${line(HANDLES, ink, 8)}${line(HANDLES, middle, 3.5)}
    ${wash(`cup-${tier}`, CUP, [0, light], [0.4, middle], [1, dark])}${line(CUP, ink, 2.5)}
    ${flat(star(0, -13, 9, 4), ink, 0.55)}${line('M-14-23Q-14-12-11-7', '#fff', 2.5, 0.8)}
    ${flat(PLINTH, ink)}${line(PLINTH, ink, 2.5)}${line('M-8 24H8', middle, 3.5)}
    ${sparkle(18, -27, 7)}
  </svg>`;
}
