import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { oval, star } from '../../core/art/geometry.ts';
import { halo, wash } from '../../core/art/light.ts';
import { flat, line } from '../../core/art/paint.ts';

const INK = '#24093f';
const BODY = 'M-62 0H62L57 54Q56 62 48 62H-48Q-56 62-57 54Z';
const DOME = 'M-64 0C-66-34-52-50-34-50H34C52-50 66-34 64 0Z';
const RAISED = 'M-60-8L-66-56Q-66-72-48-72H48Q66-72 66-56L60-8Z';

const violet = (path: string): SVGTemplateResult =>
  svg`${wash('chest-wood', path, [0, '#a862ff'], [1, '#5a22b8'])}${line(path, INK, 4)}`;

const gold = (path: string): SVGTemplateResult =>
  svg`${wash('chest-gold', path, [0, '#fff08a'], [0.45, '#ffc61f'], [1, '#e88a0c'])}
    ${line(path, '#5c2c00', 2.6)}`;

const band = (y: number, height: number): string =>
  `M-64 ${y}H64q4 0 4 4v${height - 8}q0 4-4 4H-64q-4 0-4-4v${8 - height}q0-4 4-4Z`;

const rivets = (y: number): SVGTemplateResult =>
  flat(oval(-40, y, 2.2) + oval(40, y, 2.2), '#8a4600');

const body = (): SVGTemplateResult => svg`
  ${violet(BODY)}${line('M-59 27H59M-57 44H57', '#3d1486', 2, 0.7)}
  ${flat('M-60 10H60v8H-60Z', INK, 0.3)}
  ${gold('M-49 4h17l1 60h-15Z')}${gold('M49 4H32l-1 60h15Z')}${rivets(26)}${rivets(50)}
  ${gold(band(-1, 13))}`;

const shutLid = (): SVGTemplateResult => svg`
  ${violet(DOME)}${line('M-61-24H61', '#3d1486', 2, 0.7)}${line('M-20-41H8M16-41h3', '#fff', 4, 0.5)}
  ${gold('M-50-4C-51-30-47-46-39-52h15C-30-44-33-28-32-4Z')}
  ${gold('M50-4C51-30 47-46 39-52H24C30-44 33-28 32-4Z')}${rivets(-26)}${gold(band(-12, 12))}`;

const openLid = (): SVGTemplateResult => svg`
  ${gold(RAISED)}${flat('M-51-8L-56-54Q-56-63-46-63H46Q56-63 56-54L51-8Z', '#38127a')}
  ${flat('M-58-12H58L65 2H-65Z', '#ffe45c')}${line('M-58-12L-65 2M58-12L65 2', '#5c2c00', 2.6)}
  ${halo(oval(0, -12, 78, 56), '#fff3a0')}`;

const lock = (): SVGTemplateResult => svg`
  ${gold('M0-17Q9-11 17-12C19 9 12 20 0 27C-12 20-19 9-17-12Q-9-11 0-17Z')}
  ${flat(star(0, 4, 11, 5), '#ff3d7f')}${line(star(0, 4, 11, 5), '#7a0c38', 1.8)}`;

export const chest = (isOpen: boolean): TemplateResult =>
  html`<svg
    class="chest"
    viewBox="-80 -80 160 152"
    aria-hidden="true"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    ${flat(oval(0, 63, 72, 8), '#000', 0.4)}${isOpen ? openLid() : ''}${body()}
    ${isOpen ? '' : shutLid()}${lock()}
  </svg>`;
