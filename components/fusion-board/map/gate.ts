import { html, type TemplateResult } from 'lit';
import { star } from '../../core/art/geometry.ts';
import { line } from '../../core/art/paint.ts';
import { edged, mirror, type Art } from '../art/drawing.ts';

const INK = '#3a1430';
const BARS = 'M-34 0H-3M-34-22H-3M-25 6V-30M-15 6V-35M-5 6V-38';
const SWUNG = 'M-34 0L-24-12M-34-22L-24-34M-24-6V-44';

function half(isOpen: boolean): Art {
  const bars = isOpen ? SWUNG : BARS;
  return [
    line(bars, INK, 7),
    line(bars, '#ffc21f', 3.5),
    edged('M-49 8V-30H-33V8Z', '#8440cc', INK, 2),
    line('M-45-24V-2', '#c08cff', 2.5),
    edged('M-52 11V3H-30V11ZM-52-28V-35H-30V-28Z', '#fff0d6', INK, 2),
    edged(star(-41, -45, 11, 5.5), isOpen ? '#ffd21f' : '#b9a3cf', INK, 2),
  ];
}

/** A star gate across the road. */
export const gateArt = (isOpen: boolean): TemplateResult =>
  html`<svg viewBox="-54 -58 108 72" aria-hidden="true">
    ${half(isOpen)}${mirror(half(isOpen))}
  </svg>`;
