import { css, html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../core/icons.ts';
import type { Locale } from '../../core/locale.ts';
import { leanOf } from './pace.ts';
import type { GhostStrings } from './strings.ts';

const ARROWS = { ahead: 'M5 15l7-7 7 7', behind: 'M5 9l7 7 7-7' };

export function gapWords(delta: number, words: Locale<GhostStrings>): string {
  if (delta === 0) return words.t.level;
  return `${words.number(Math.abs(delta))} ${delta > 0 ? words.t.ahead : words.t.behind}`;
}

/**
 * A tug of war, with the player on the left: the knot moves to the right as they pull ahead. Words,
 * an arrow and the rival's stripes all say what the colours do.
 */
export function gapBar(delta: number, words: Locale<GhostStrings>): TemplateResult {
  const side = delta > 0 ? 'ahead' : 'behind';
  return html`<div class="gap ${delta ? side : ''}">
    <p>${delta ? icon(ARROWS[side]) : nothing}${gapWords(delta, words)}</p>
    <div class="rope" aria-hidden="true">
      <i .style=${`translate: ${leanOf(delta) * 47 - 50}%`}></i>
    </div>
  </div>`;
}

export const gapStyles = css`
  .gap {
    display: grid;
    gap: 0.2em;
  }
  .gap p {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    font-size: 1.25em;
    line-height: 1;
    white-space: nowrap;
  }
  .gap svg {
    width: 0.9em;
    stroke-width: 5;
  }
  .gap.ahead p {
    color: #ffe066;
  }
  .gap.behind p {
    color: #9fe8ff;
  }
  .rope {
    position: relative;
    height: 0.95em;
    overflow: clip;
    border-radius: 0.5em;
    background: repeating-linear-gradient(-55deg, #5cc8f0 0 0.25em, #1d4a7a 0 0.55em);
    box-shadow: 0 0 0 0.12em var(--_shade-1);
  }
  .rope i {
    position: absolute;
    inset: 0;
    border-right: 0.25em solid #fff;
    background: linear-gradient(#fff0a0, #ffc01f 60%);
    box-shadow: 0.12em 0 var(--_shade-1);
    transition: translate 350ms ease-out;
  }
  .rope::after {
    content: '';
    position: absolute;
    inset: 0 calc(50% - 1px);
    background: var(--_shade-1);
  }
`;
