import { css } from 'lit';

export const styles = css`
  .root {
    --night: #0b1240;
    --soft: color-mix(in srgb, var(--_panel-text) 80%, var(--_panel-rim));
    --panel: linear-gradient(var(--_panel), color-mix(in srgb, var(--_panel) 45%, var(--_ink)));
  }
`;
