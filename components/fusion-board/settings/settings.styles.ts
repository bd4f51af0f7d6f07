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
  input[type='range'] {
    --track: linear-gradient(90deg, #4cb82e var(--filled), #3a143033 0);

    width: 100%;
    height: 44px;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-runnable-track {
    height: 16px;
    border: 2px solid var(--_ink);
    border-radius: 8px;
    background: var(--track);
  }
  input::-moz-range-track {
    height: 12px;
    border: 2px solid var(--_ink);
    border-radius: 8px;
    background: var(--track);
  }
  input::-webkit-slider-thumb {
    width: 32px;
    height: 32px;
    margin-top: -10px;
    border: 2px solid var(--_ink);
    border-radius: 50%;
    background: radial-gradient(circle at 40% 30%, #fff3b0, #f0a21c 70%);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 28px;
    height: 28px;
    border: 2px solid var(--_ink);
    border-radius: 50%;
    background: radial-gradient(circle at 40% 30%, #fff3b0, #f0a21c 70%);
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
