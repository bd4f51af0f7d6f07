import { css } from 'lit';

export const styles = css`
  :host {
    text-align: center;
    text-wrap: balance;
  }
  .duel {
    display: flex;
    gap: 14px;
    align-items: center;
    justify-content: center;
    color: var(--_accent, #ffe03d);
    font: 30px var(--_font-display);
  }
  .duel svg {
    width: 56px;
    overflow: visible;
  }
  .ticket {
    --_accent: initial;

    padding: 8px 4px 10px;
    border: 2px dashed #ffd21f;
    border-radius: 16px;
    background: var(--_ink);
    color: #fff;
  }
  .ticket b {
    color: var(--_accent, #ffe03d);
    font: 400 clamp(26px, 9cqw, 40px) / 1.1 var(--_font-display);
    letter-spacing: 0.08em;
    white-space: nowrap;
    user-select: all;
    -webkit-user-select: all;
  }
  .line {
    display: flex;
    gap: 8px;
  }
  .line > * {
    flex: auto;
    min-width: 0;
  }
  .line .button {
    padding-inline: 0.5em;
    font-size: 19px;
  }
  .line input + .button {
    flex: none;
  }
  .field .typed {
    font: 20px var(--_font-display);
    letter-spacing: 0.06em;
    text-align: center;
    text-transform: uppercase;
  }
  .field input[readonly] {
    text-overflow: ellipsis;
  }
  .waiting {
    animation: breathe 1s ease-in-out infinite alternate;
  }
  [role='status']:empty {
    position: absolute;
  }
  @keyframes breathe {
    to {
      color: var(--_accent, #ffe03d);
    }
  }
`;
