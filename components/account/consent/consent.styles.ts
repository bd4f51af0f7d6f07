import { css } from 'lit';

/** For the consent and the privacy screens. */
export const consentStyles = css`
  :host {
    gap: 10px;
  }
  .emblem {
    flex: none;
    width: 46px;
    height: 46px;
    padding: 8px;
    border: 2px solid var(--_ink);
    border-radius: 14px;
    background: var(--_secondary);
    box-shadow: inset 0 -4px 0 #0003;
    color: var(--_secondary-text);
  }
  .emblem svg {
    display: block;
    stroke-width: 2.4;
  }
  .lead {
    display: flex;
    gap: 12px;
    align-items: center;
  }
  .choice {
    gap: 12px;
    cursor: pointer;
  }
  .choice:has(:disabled) {
    cursor: default;
  }
  .box {
    display: grid;
    flex: none;
    place-items: center;
  }
  .box > * {
    grid-area: 1 / 1;
  }
  .box input {
    width: 44px;
    height: 44px;
    margin: 0;
    border: 3px solid var(--_ink);
    border-radius: 13px;
    background: #fff;
    box-shadow: inset 0 4px 0 #0002;
    cursor: inherit;
    appearance: none;
  }
  .box input:disabled {
    opacity: 0.55;
  }
  .box input:checked {
    background: #17933f;
    box-shadow: inset 0 -4px 0 #0003;
  }
  .box svg {
    width: 30px;
    color: #fff;
    stroke-width: 4;
    scale: 0;
    pointer-events: none;
    transition: scale 180ms cubic-bezier(0.34, 1.56, 0.64, 1);
  }
  .box :checked + svg {
    scale: 1;
  }
  .name {
    font: 400 17px/1.15 var(--_font-display);
  }
  .status {
    width: fit-content;
    margin-top: 3px;
    padding: 1px 9px;
    border-radius: 10px;
    background: var(--tint);
    font-size: 12px;
  }
  .choice:has(:checked) .status {
    background: #08683a;
    color: #fff;
  }
  .links {
    display: flex;
    gap: 0 16px;
    justify-content: center;
    margin-block: -6px;
    font-size: 14px;
  }
  .links a {
    align-content: center;
    min-height: 44px;
    text-align: center;
  }
  .player {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  .player .selectable {
    display: inline-block;
  }
  @container game (max-width: 340px) {
    .emblem {
      display: none;
    }
    .lead {
      font-size: 14px;
    }
    .choice {
      gap: 8px;
      padding-inline: 8px;
    }
    .name {
      font-size: 15px;
    }
    .status {
      padding-inline: 6px;
      font-size: 11px;
    }
  }
`;
