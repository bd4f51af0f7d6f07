import { svg, type SVGTemplateResult } from 'lit';
import { NIGHT, WHITE } from './colour.ts';
import { BALLS } from './cosmetics.ts';
import { oval } from './geometry.ts';
import { flat, line } from './paint.ts';

const LEATHERS = {
  plain: { hide: WHITE, patch: '#1a2260', shadow: '#4a63c4', edge: NIGHT },
  golden: { hide: '#ffdf3a', patch: '#c26a00', shadow: '#c24a00', edge: '#5a3200' },
};

/** A ball of radius 15 on the origin: `golden`, a cosmetic's id, or else the plain one. */
export function ball(leather = 'plain'): SVGTemplateResult {
  const { hide, patch, shadow, edge } =
    BALLS[leather] ?? LEATHERS[leather === 'golden' ? leather : 'plain'];
  const fifths = [0, 72, 144, 216, 288].map(
    (turn) => svg`
      <g transform="rotate(${turn})">
        ${flat('M0-9.3L-4.9-12.6-4.4-14.3Q0-15.6 4.4-14.3L4.9-12.6Z', patch)}
        ${line('M0-5V-10M4.9-12.6L10.5-8.6', patch, 1)}
      </g>`,
  );
  return svg`
    ${flat(oval(0, 0, 15), hide)}
    ${flat('M0-5.6L5.3-1.7 3.3 4.5H-3.3L-5.3-1.7Z', patch)}${fifths}
    ${flat('M12-9A15 15 0 0 1-11 10.2A16.5 16.5 0 0 0 12-9Z', shadow, 0.35)}
    ${line(oval(0, 0, 15), edge, 1.8)}`;
}
