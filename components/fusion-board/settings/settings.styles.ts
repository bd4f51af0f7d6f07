import { css } from 'lit';

export const settingsStyles = css`
  :host {
    gap: 8px;
  }
  .setting {
    display: grid;
    grid-template-columns: 86px minmax(0, 1fr);
    gap: 0 8px;
    align-items: center;
  }
  .setting > :first-child {
    font: 400 18px/1.1 var(--_font-display);
  }
  .setting small {
    grid-column: 2;
  }
  .links {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 8px;
    margin-top: 6px;
  }
  .links .button {
    padding-inline: 4px;
    font-size: 16px;
  }
`;
