import { css } from 'lit';

export const shopStyles = css`
  :host {
    gap: 10px;
    container-type: inline-size;
  }
  .purse {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }
  li {
    display: grid;
    grid-template-columns: 22cqw minmax(0, 1fr) auto;
    gap: 2px 8px;
    align-items: center;
    padding: 8px 8px 6px 6px;
    border: 2.5px solid #ffd970;
    border-radius: 16px;
    background:
      radial-gradient(circle at 12cqw 50%, #fff6, #fff0 17cqw),
      linear-gradient(90deg, #0000 10%, var(--ground) 34%),
      repeating-conic-gradient(at 12cqw 50%, #fff3 0 15deg, #0000 0 30deg), var(--ground);
    box-shadow:
      inset 0 -36px 30px -20px color-mix(in srgb, var(--_shade-1) 45%, transparent),
      0 3px #6b3800;
    color: #fff;
  }
  .emblem {
    grid-row: span 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .about {
    grid-column: span 2;
  }
  small {
    line-height: 1.2;
  }
  .held {
    justify-self: start;
    padding: 3px 8px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--_shade-1) 70%, transparent);
    font: 14px / 1.2 var(--_font-display);
  }
  .new {
    background: #b6f23a;
    color: var(--_shade-2);
    animation: gain 0.4s ease-out;
  }
  @keyframes gain {
    from {
      transform: scale(1.5);
    }
  }
  li .button {
    --_focus: #fff;

    min-width: 76px;
  }
  label {
    cursor: pointer;
  }
  input {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    border: 2px solid currentColor;
    border-radius: 14px;
    background: radial-gradient(circle, #fff 9px, #0000 10px) 0 0 / 24px 24px no-repeat #59618c;
    color: inherit;
    transition: background-position 0.14s;
    appearance: none;
    cursor: inherit;
  }
  :checked {
    background-color: #12a150;
    background-position: 100% 0;
  }
`;
