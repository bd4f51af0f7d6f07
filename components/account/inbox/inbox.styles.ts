import { css } from 'lit';

export const inboxStyles = css`
  .item {
    --ground: #8a4205;
    --edge: #ffd970;

    display: grid;
    grid-template-columns: 68px minmax(0, 1fr);
    gap: 8px;
    align-items: center;
    padding: 10px;
    border: 2.5px solid var(--edge);
    border-radius: 16px;
    background:
      radial-gradient(circle at 44px 44px, #fff5, #fff0 44px),
      radial-gradient(circle at 44px 44px, #0000 24px, var(--ground) 72px),
      repeating-conic-gradient(at 44px 44px, #fff3 0 15deg, #0000 0 30deg), var(--ground);
    box-shadow:
      inset 0 -50px 40px -24px color-mix(in srgb, var(--_shade-1) 45%, transparent),
      0 3px color-mix(in srgb, var(--_shade-1) 50%, transparent);
    color: #fff;
  }
  .silver {
    --ground: var(--_shade-5);
    --edge: #dfe7f7;
  }
  .bronze {
    --ground: #6e2c1c;
    --edge: #f0a468;
  }
  .item.note {
    --edge: #8fd0ff;

    grid-template-columns: 36px minmax(0, 1fr);
    background: var(--_shade-4);
  }
  .note > svg {
    width: 32px;
  }
  .words {
    grid-column: span 2;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .item.claimed {
    --edge: #0000;

    background: var(--tint);
    box-shadow: none;
    color: inherit;
  }
  .tier {
    font: 400 15px var(--_font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .item:not(.claimed) .tier {
    color: var(--edge);
  }
  .prize,
  .item .button {
    grid-column: span 2;
  }
  .item:not(.claimed) .button {
    --_focus: #fff;
  }
  .prize {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .prize li {
    flex: auto;
    justify-content: center;
    min-height: 36px;
    padding: 3px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--_shade-1) 70%, transparent);
    color: #fff;
    font: 16px / 1.1 var(--_font-display);
    white-space: normal;
  }
  .claimed li {
    background: var(--tint);
    color: inherit;
  }
  .prize svg {
    flex: none;
    width: 26px;
    height: 26px;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .stamp {
    grid-column: span 2;
    justify-self: center;
    padding: 3px 12px;
    border-radius: 12px;
    background: #08683a;
    color: #fff;
    font: 16px var(--_font-display);
  }
  @media (prefers-reduced-motion: no-preference) {
    .fresh .trophy,
    .fresh .stamp {
      animation: cheer 0.5s cubic-bezier(0.2, 1.6, 0.5, 1);
    }
  }
  @keyframes cheer {
    from {
      transform: scale(0.4) rotate(-14deg);
    }
  }
  .empty {
    display: grid;
    gap: 8px;
    justify-items: center;
  }
  .empty .trophy {
    width: 110px;
  }
`;
