import { css } from 'lit';

export const dailyStyles = css`
  :host {
    container-type: inline-size;
  }
  .week {
    position: relative;
  }
  ol {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px 8px;
  }
  ol[inert] {
    visibility: hidden;
  }
  ol > li {
    --rim: #d9a866;

    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 104px;
    border: 2.5px solid var(--rim);
    border-radius: 14px;
    background: #fffaf0;
    box-shadow: 0 3px 0 var(--rim);
    color: var(--_ink);
    font: 400 17px/1.1 var(--_font-display);
  }
  .label {
    grid-column: 1 / -1;
    padding: 3px 2px;
    border-radius: 11px 11px 0 0;
    background: var(--_shade-5);
    color: #fff;
    font-size: 15px;
    text-align: center;
  }
  .gifts {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    place-content: center;
    padding: 4px 1px;
  }
  .gifts .amount {
    flex-direction: column;
    gap: 0;
  }
  .gifts .amount > svg {
    width: clamp(28px, 12cqw, 48px);
    height: auto;
  }
  .gifts .amount:only-child > svg {
    width: clamp(44px, 16cqw, 64px);
  }
  ol > .grand {
    --rim: #f0a21c;

    grid-column: 1 / -1;
    grid-template-columns: 36% minmax(0, 1fr);
    background:
      linear-gradient(90deg, #0000, var(--_shade-4) 60%),
      repeating-conic-gradient(at 18% 60%, #ffd21f66 0 12deg, #0000 0 30deg), var(--_shade-6);
    color: #fff;
  }
  .grand .label {
    background: var(--_ink);
    color: #ffd970;
    font-size: 17px;
  }
  .hoard {
    place-self: center;
    width: 84%;
    margin-block: 2px 6px;
  }
  ol > .claimed:not(.grand) {
    --rim: #6fae52;

    background: #e3f3c8;
  }
  .claimed .label {
    background: #12782f;
  }
  .claimed .gifts svg {
    opacity: 0.45;
  }
  li > i {
    position: absolute;
    top: -9px;
    right: -7px;
    width: 28px;
    animation: land 400ms cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  ol > .today {
    z-index: 1;
    border-color: var(--_ink);
    box-shadow:
      0 0 0 3px #ff7a1a,
      0 0 14px 5px #ffb020;
  }
  ol > .today:not(.grand, .claimed) {
    background:
      radial-gradient(circle at 50% 58%, #fff, #fff0 60%),
      repeating-conic-gradient(at 50% 58%, #fff6 0 15deg, #0000 0 30deg), #ffd21f;
  }
  .today:not(.claimed) {
    animation: beckon 900ms ease-in-out infinite alternate var(--_idle, running);
  }
  .today:not(.claimed) .label {
    background: #d6182f;
    color: #fff;
  }
  .prize {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    gap: 8px;
    font-size: 22px;
  }
  .prize .showcase {
    height: auto;
  }
  .prize .chest {
    width: 150px;
  }
  footer {
    display: grid;
    gap: 8px;
    justify-self: center;
    width: min(100%, 340px);
  }
  .wait {
    padding: 8px;
    border-radius: 14px;
    background: var(--tint);
    text-align: center;
  }
  @keyframes beckon {
    to {
      transform: scale(1.04);
    }
  }
  @container (width >= 560px) {
    ol {
      grid-template-columns: repeat(3, minmax(0, 1fr)) 230px;
      gap: 14px;
    }
    ol > li {
      min-height: 140px;
      font-size: 20px;
    }
    ol > .grand {
      grid-area: 1 / 4 / 3;
      grid-template: auto 1fr auto / minmax(0, 1fr);
      padding-bottom: 10px;
      background:
        linear-gradient(#0000 30%, var(--_shade-4) 75%),
        repeating-conic-gradient(at 50% 42%, #ffd21f66 0 12deg, #0000 0 30deg), var(--_shade-6);
    }
    .hoard {
      width: 70%;
    }
  }
`;
