import { css } from 'lit';

export const sheetStyles = css`
  :host {
    gap: 8px;
    font: 400 16px/1.15 var(--_font-display);
  }
  .showcase {
    position: relative;
    display: grid;
    justify-content: center;
    padding: 6px 0 26px;
    overflow: clip;
    border: 3px solid var(--deep);
    border-radius: 16px;
    background:
      radial-gradient(circle, var(--light) 12%, #0000 60%),
      repeating-conic-gradient(#fff3 0 12deg, #0000 0 30deg), var(--main);
    color: #fff;
    font-size: 14px;
  }
  .showcase.missing {
    background: radial-gradient(circle, var(--_shade-6), var(--_shade-3) 80%);
  }
  fusion-dragon {
    width: clamp(110px, 22cqh, 190px);
    color: var(--_shade-2);
  }
  .showcase > span {
    position: absolute;
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  .number,
  .element {
    left: 6px;
    padding: 0.2em 0.6em;
    border-radius: 1em;
    background: var(--_shade-2);
  }
  .number,
  .rarity {
    top: 6px;
  }
  .rarity {
    right: 6px;
  }
  .element {
    top: 32px;
    padding-left: 0.3em;
  }
  .showcase .icon {
    width: 18px;
  }
  .state {
    inset: auto 0 0;
    justify-content: center;
    height: 24px;
    background: color-mix(in srgb, var(--_shade-2) 90%, transparent);
  }
  .state:empty {
    background: none;
  }
  dl,
  .actions {
    display: flex;
    gap: 8px;
    margin: 0;
  }
  dl div,
  section {
    flex: 1;
    padding: 5px 10px;
    border-radius: 12px;
    background: var(--tint);
  }
  dl div {
    padding-inline: 2px;
    text-align: center;
  }
  dt {
    font-size: 13px;
  }
  dd {
    margin: 0;
    font-size: 22px;
  }
  h3 {
    margin-top: 3px;
    font-size: 16px;
  }
  section p {
    margin-bottom: 4px;
    font: 600 13px/1.25 var(--_font-text);
  }
  ol {
    display: flex;
    gap: 0;
    justify-content: center;
  }
  li {
    display: flex;
    align-items: center;
  }
  li + li::before {
    content: '';
    width: 10px;
    height: 16px;
    margin: 0 3px;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%, 20% 50%);
  }
  li button {
    display: grid;
    justify-items: center;
    width: clamp(66px, 20cqw, 84px);
    padding: 2px 0;
    border: 2px solid var(--main);
    border-radius: 12px;
    background: var(--light);
    color: var(--_shade-2);
    font-size: 12px;
  }
  li button:disabled {
    border-color: var(--deep);
    box-shadow: 0 0 0 1px var(--deep);
  }
  fusion-portrait {
    width: 44px;
    color: var(--_shade-5);
  }
  .actions {
    position: sticky;
    bottom: 0;
  }
  .actions .button {
    flex: 1 1 auto;
    min-height: 50px;
    padding-inline: 0.4em;
    font-size: 20px;
  }
`;
