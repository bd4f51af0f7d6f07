import { css } from 'lit';

export const styles = css`
  .root {
    --night: var(--_shade-2);
    --soft: color-mix(in srgb, currentColor 88%, var(--_shade-7));
    --panel: linear-gradient(var(--_shade-3), var(--_shade-2));
  }
`;
