import { html, svg, type TemplateResult } from 'lit';

type Stack = [x: number, y: number, coins: number];

/** From the back to the front, for each size of pack. */
const HOARDS: Stack[][] = [
  [[48, 54, 2]],
  [
    [44, 50, 4],
    [26, 56, 2],
  ],
  [
    [50, 47, 6],
    [27, 53, 4],
    [76, 52, 3],
    [42, 58, 1],
  ],
  [
    [38, 45, 6],
    [64, 44, 7],
    [19, 52, 4],
    [84, 51, 4],
    [46, 55, 3],
    [29, 59, 1],
  ],
];

const stack = ([x, y, coins]: Stack): TemplateResult[] =>
  Array.from(
    { length: coins },
    (_, n) => svg`<g transform="translate(${x + (n % 2) * 1.4} ${y - n * 5})">
      <path d="M-14-5v5a14 6 0 0 0 28 0v-5" fill="#f59d0c" />
      <ellipse cy="-5" rx="14" ry="6" fill="#ffdf3a" />
      <ellipse cy="-5" rx="8" ry="2.8" fill="#ffc61f" stroke="none" />
    </g>`,
  );

const SPARKLE = 'M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5Z';

/** A heap of coins. `wealth` goes from 0, the smallest, to 1. */
export function hoard(wealth: number): TemplateResult {
  const size = Math.round(wealth * (HOARDS.length - 1));
  return html`<svg class="hoard" viewBox="0 0 104 70" aria-hidden="true">
    <ellipse cx="54" cy="61" rx=${30 + size * 6} ry="7" fill="#0005" />
    <g stroke="#6b3800" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      ${HOARDS[size]?.map(stack)}
      <g transform="translate(66 51) rotate(10)">
        <circle r="14" fill="#ffb012" />
        <circle cy="-.6" r="10.5" fill="#ffdf3a" stroke="none" />
        <path d="M-5-5 0 5.5 5-5" fill="none" stroke="#7a4200" stroke-width="4" />
      </g>
    </g>
    <g fill="#fff6c2">
      <path d=${SPARKLE} transform="translate(${26 - size * 5} ${30 - size * 5})" />
      <path d=${SPARKLE} transform="translate(${80 + size * 4} ${30 - size * 5}) scale(.7)" />
    </g>
  </svg>`;
}
