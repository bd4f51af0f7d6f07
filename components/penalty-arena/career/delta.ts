import { css, html, type TemplateResult } from 'lit';

export const deltaStyles = css`
  .delta {
    padding: 2px 8px;
    border-radius: 9px;
    background: var(--_shade-1);
    color: #dfe3f5;
    font: 400 17px/1.2 var(--_font-display);
    white-space: nowrap;
  }
  .delta.up {
    color: #7dffae;
  }
  .delta.down {
    color: #ffb3c1;
  }
`;

/** A change of rating. Its sign says what its colour says. */
export function delta(points: number): TemplateResult {
  const [way, sign] = points > 0 ? ['up', '+'] : points < 0 ? ['down', '−'] : ['', '±'];
  return html`<span class="delta ${way}">${sign + String(Math.abs(points))}</span>`;
}
