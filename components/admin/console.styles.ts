import { css } from 'lit';

export const consoleStyles = css`
  :host {
    display: block;
    container: console / inline-size;
  }
  .root {
    min-height: 100svh;
  }
  .brand {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    font: 400 22px/1 var(--_font-display);
  }
  .brand svg {
    width: 1.45em;
    height: 1.45em;
  }
  .brand circle {
    fill: var(--_action);
    stroke: #8a4b00;
    stroke-width: 3;
  }
  .brand path {
    fill: none;
    stroke: #7a4200;
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .link {
    --_focus: #fff;
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    padding: 0 12px;
    border-radius: 8px;
    color: #d5dcff;
    font-weight: 600;
    outline-offset: -3px;
  }
  .link:hover {
    background: #18236b;
    color: #fff;
    text-decoration: none;
  }
  .link[aria-current] {
    background: #24349c;
    color: #fff;
  }
  .link[aria-current] .icon {
    color: var(--_action);
  }
  .door {
    display: grid;
    grid-template-columns: minmax(0, 420px);
    place-content: center;
    justify-items: center;
    gap: 24px;
    padding: 16px;
    background: radial-gradient(circle at 50% 30%, #1c2a86, var(--_night) 70%);
  }
  .door .brand {
    color: #fff;
    font-size: 32px;
  }
  .door .card {
    width: 100%;
    padding: 28px 24px;
    border-radius: 16px;
  }
  .desk {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  .desk main {
    display: grid;
    min-width: 0;
  }
  header {
    --_focus: #fff;
    display: flex;
    flex-direction: column;
    background: var(--_night);
    color: #fff;
    scrollbar-color: #3a4794 transparent;
    scrollbar-width: thin;
  }
  .skip {
    position: absolute;
    z-index: 1;
    top: 8px;
    left: 8px;
  }
  .skip:not(:focus) {
    clip-path: inset(50%);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 8px 8px 16px;
  }
  admin-partner-picker {
    flex: 1;
    min-width: 0;
  }
  .menu {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
  }
  .menu .icon {
    width: 24px;
    height: 24px;
  }
  nav {
    flex: 1;
    padding: 0 12px 8px;
  }
  nav p {
    padding: 10px 12px 2px;
    color: #9ba7e0;
    font-size: 11px;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .foot {
    display: flex;
    justify-content: space-between;
    padding: 6px 12px;
    border-top: 1px solid #222e78;
  }
  @container console (width < 900px) {
    .desk:not(.open) :is(nav, .foot),
    .open main,
    .bar .brand span {
      display: none;
    }
    .open header {
      grid-row: span 2;
    }
    nav {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-content: start;
      gap: 12px 4px;
    }
  }
  @container console (width >= 900px) {
    .desk {
      grid-template: 1fr / 232px minmax(0, 1fr);
    }
    header {
      position: sticky;
      top: 0;
      height: 100svh;
      overflow-y: auto;
    }
    .bar {
      flex-direction: column;
      align-items: stretch;
      padding: 16px 12px 4px;
    }
    .bar .brand {
      padding-left: 6px;
    }
    .menu {
      display: none;
    }
    /* A mouse needs less room than a finger, and the whole menu then fits a laptop's screen. */
    @media (pointer: fine) {
      nav .link {
        min-height: 36px;
      }
    }
  }
`;
