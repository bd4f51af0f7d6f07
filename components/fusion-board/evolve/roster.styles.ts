import { css } from 'lit';

export const rosterStyles = css`
  .roster {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding-top: 2px;
  }
  .roster .segments {
    margin-inline: 4px;
    background: none;
    box-shadow: none;
  }
  .roster .segments span {
    padding: 0 2px;
    font-size: 14px;
  }
  .picks {
    position: relative;
    display: flex;
    gap: 11px;
    height: 112px;
    padding: 9px 12px 15px;
    overflow: auto hidden;
    scrollbar-color: var(--_shade-7) #0000;
    scrollbar-width: thin;
  }
  .picks > p {
    grid-column: 1 / -1;
    margin: auto;
  }
  .pick {
    position: relative;
    flex: 0 0 66px;
    align-self: start;
    border-radius: 10px;
  }
  .pick[aria-pressed='true'] {
    box-shadow:
      0 1px 0 5px #ffe45c,
      0 0 12px 5px #ffd21f;
  }
  .pick:focus-visible {
    outline-offset: 6px;
  }
  .shards {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    aspect-ratio: 3 / 4;
    border: 2px solid var(--_shade-7);
    border-radius: 10px;
    background: radial-gradient(var(--_shade-5), var(--_shade-2));
    box-shadow: 0 1px 0 2px var(--_shade-1);
  }
  .shards svg {
    width: 44px;
  }
  .ready {
    position: absolute;
    top: -7px;
    right: -7px;
    padding: 2px;
    border: 2px solid var(--_shade-1);
    border-radius: 50%;
    background: #14863c;
  }
  .ready svg {
    width: 16px;
    height: 16px;
  }

  @container (min-aspect-ratio: 1.15) and (min-width: 640px) {
    .roster {
      grid-area: 2 / 2 / 4;
      padding-top: 8px;
      border-bottom: 0.1em solid var(--_shade-7);
      border-radius: 1.2em;
    }
    .picks {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
      align-content: start;
      gap: 20px 16px;
      height: auto;
      padding: 16px;
      overflow: hidden auto;
    }
  }
`;
