import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Slot } from '../../../party/cosmetics/rules/wardrobe.ts';
import { ball } from '../../core/art/ball.ts';
import { NIGHT, WHITE } from '../../core/art/colour.ts';
import { CARD_BACKS, KEEPER_KITS } from '../../core/art/cosmetics.ts';
import { star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { icon } from '../../core/icons.ts';

const HOME_BACK = { ground: '#f5a800', ink: '#ffc94d', motif: star(0, 0, 90, 22, 14) };
const HOME_KIT = { shirt: '#ffd21f', band: '#12a150', trim: '#08683a', shorts: '#2a6df0' };

const SHIRT =
  'M-8-44Q0-33 8-44L25-39Q38-24 44 0L33 4 22-19 21 18Q0 23-21 18L-22-19-33 4-44 0Q-38-24-25-39Z';
const SHORTS = 'M-20 14H20L25 42 4 45 0 33-4 45-25 42Z';

function cardBack(item: string): SVGTemplateResult {
  const { ground, ink, motif } = CARD_BACKS[item] ?? HOME_BACK;
  return svg`
    <g transform="rotate(-6) scale(.9)">
      <svg x="-31" y="-45" width="62" height="90" viewBox="-31 -45 62 90">
        ${flat('M-31-45h62v90h-62Z', ground)}${flat(motif, ink)}
        <g transform="scale(.85)">${ball()}</g>
      </svg>
      <rect x="-32" y="-46" width="64" height="92" rx="6" fill="none" stroke=${WHITE} stroke-width="5" />
      <rect x="-35" y="-49" width="70" height="98" rx="9" fill="none" stroke=${NIGHT} stroke-width="2" />
    </g>`;
}

function kit(item: string): SVGTemplateResult {
  const { shirt, band, trim, shorts } = KEEPER_KITS[item] ?? HOME_KIT;
  return svg`
    ${line(SHORTS + SHIRT, WHITE, 7)}
    ${flat(SHORTS, shorts)}${line('M-17 23L-20 41M17 23L20 41', band, 2.5)}${line(SHORTS, NIGHT, 2.5)}
    ${flat(SHIRT, shirt)}${flat('M-22-21L0-11 22-21v9L0-2-22-12Z', band)}
    ${flat('M-22-7L0 3 22-7v5L0 8-22-2Z', trim)}${line('M-25-32L-37-2M25-32L37-2', band, 2.5)}
    ${flat('M22-19L21 18 13 20Q19 0 22-19Z', NIGHT, 0.2)}${line(SHIRT, NIGHT, 2.5)}`;
}

const DRAWINGS: Record<Slot, (item: string) => SVGTemplateResult> = {
  'card-back': cardBack,
  kit,
  ball: (item) => svg`<g transform="rotate(-14) scale(2.5)">${ball(item || undefined)}</g>`,
};

/** A drawing of 100 by 100 around the origin. It stands beside its name, so it has none itself. */
export const picture = (drawing: SVGTemplateResult): TemplateResult =>
  html`<svg
    class="picture"
    viewBox="-50 -50 100 100"
    aria-hidden="true"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    ${drawing}
  </svg>`;

/** With no item, the slot's default. */
export const cosmeticPicture = (slot: Slot, item = ''): TemplateResult =>
  picture(DRAWINGS[slot](item));

export const padlock = icon('M6 12h12v8H6ZM8 12V8a4 4 0 0 1 8 0v4M9 15h6M9 17h6');
export const tick = icon('M5 13l5 5 9-11');
