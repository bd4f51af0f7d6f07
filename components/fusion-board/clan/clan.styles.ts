import { css } from 'lit';

export const clanStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
    container-type: size;
    background:
      radial-gradient(
        90% 45% at 50% 14%,
        color-mix(in srgb, var(--_brand-6, #b5509c) 53%, transparent),
        #0000
      ),
      repeating-conic-gradient(from 45deg, #ffffff08 0 25%, #0000 0 50%) 0 0 / 64px 64px,
      linear-gradient(var(--_shade-3), var(--_shade-2));
    font: 400 16px/1.15 var(--_font-display);
  }
  .scroll {
    position: absolute;
    inset: var(--_top) 0 var(--_bottom);
    display: flex;
    flex-direction: column;
    gap: 12px;
    align-items: center;
    padding: 16px 12px 24px;
    overflow: hidden auto;
    scrollbar-color: var(--_shade-7) #0000;
    scrollbar-width: thin;
    mask: linear-gradient(#0000, #000 14px);
  }
  .scroll > .problem {
    position: sticky;
    bottom: 0;
  }
  .problem {
    font: 600 14px/1.3 var(--_font-text);
  }
  h2 {
    font: inherit;
    font-size: clamp(21px, 7cqw, 32px);
    text-shadow: 0 3px 0 var(--_shade-1);
    overflow-wrap: anywhere;
  }
  .wait {
    margin: auto;
    font-size: 22px;
  }
  .door,
  .hall,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 28px;
    width: 100%;
    max-width: 460px;
  }
  .door {
    margin-block: auto;
  }
  .door header {
    display: grid;
    gap: 14px;
    text-align: center;
  }
  .shields {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: clamp(80px, min(22cqh, 32cqw), 170px);
  }
  .shields svg {
    width: 0.68em;
    rotate: 14deg;
    filter: drop-shadow(0 5px 0 color-mix(in srgb, var(--_shade-1) 50%, transparent));
  }
  .shields svg:first-child {
    rotate: -14deg;
  }
  .shields svg:nth-child(2) {
    z-index: 1;
    width: 1em;
    margin-inline: -0.2em;
    rotate: none;
  }
  .perks {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .perks li {
    padding: 10px 4px;
    border: 2px solid var(--_shade-7);
    border-radius: 16px;
    background: linear-gradient(var(--_shade-4), var(--_shade-2));
    font: 700 13px/1.2 var(--_font-text);
  }
  .perks span {
    display: grid;
    place-content: center;
    height: 54px;
  }
  .perks svg {
    width: 48px;
  }
  .field {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }
  .field input {
    font: 400 20px var(--_font-display);
    letter-spacing: 0.06em;
    text-align: center;
    text-transform: uppercase;
  }
  .banner {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 10px;
    align-items: center;
  }
  .banner > svg {
    grid-row: span 2;
    width: clamp(64px, 24cqw, 96px);
    filter: drop-shadow(0 4px 0 color-mix(in srgb, var(--_shade-1) 50%, transparent));
  }
  .invite {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .code {
    flex: 1;
    padding: 11px 6px;
    border: 2px dashed var(--_shade-7);
    border-radius: 12px;
    background: color-mix(in srgb, var(--_shade-1) 65%, transparent);
    color: #ffe07a;
    font-size: clamp(15px, 5cqw, 20px);
    letter-spacing: 0.05em;
    text-align: center;
    white-space: nowrap;
  }

  @container (min-width: 720px) {
    .door,
    .hall {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 32px 24px;
      align-items: start;
      max-width: 900px;
    }
    .door {
      column-gap: 56px;
      align-items: center;
    }
    .requests {
      grid-row: span 2;
      margin-top: 12px;
    }
    .hall {
      grid-template-rows: auto 1fr;
    }
  }
  @container (min-width: 1040px) {
    .hall {
      flex: 1;
      grid-template: minmax(0, 1fr) / 1fr 1.1fr 0.9fr;
      align-items: stretch;
      max-width: 1160px;
      min-height: 440px;
      max-height: 580px;
      margin-block: auto;
    }
    .hall .stack {
      grid-template-rows: 1fr auto;
    }
    .banner {
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
      align-content: center;
      text-align: center;
    }
    .banner > svg {
      grid-row: auto;
      justify-self: center;
      width: 24cqh;
      max-width: 180px;
    }
    .hall > .plaque {
      grid-row: auto;
      margin-top: 12px;
    }
    .hall > .plaque > :is(ul, ol) {
      flex: 1;
      align-content: start;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
`;
