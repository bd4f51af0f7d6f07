import { css } from 'lit';

export const friendStyles = css`
  :host {
    gap: 10px;
  }
  fusion-duel {
    --ring: 5.5em;
  }
  .card.field {
    gap: 6px;
  }
  .pair {
    display: flex;
    gap: 8px;
  }
  .pair .button {
    flex: 1 0 auto;
  }
  .field .code {
    min-width: 0;
    font: 400 22px var(--_font-display);
    letter-spacing: 0.06em;
    text-align: center;
    text-transform: uppercase;
  }
  [readonly] {
    text-overflow: ellipsis;
  }
  .link {
    margin-block: -8px;
  }
`;
