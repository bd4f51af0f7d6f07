import { css } from 'lit';

/** What the dialogs of an egg and of its speed-ups share. */
export const dialogStyles = css`
  :host {
    gap: 10px;
  }
  .banner {
    display: flex;
    gap: 14px;
    align-items: center;
    padding: 4px 14px 8px;
    border-radius: 16px;
    background: radial-gradient(circle at 22%, #b5509c, var(--_shade-4) 60%);
    color: #fff;
  }
  .banner .nest {
    flex: none;
    width: clamp(76px, 15cqh, 112px);
  }
  .clock {
    display: block;
    color: #ffe98a;
    font: 400 32px/1.1 var(--_font-display);
  }
  ul {
    gap: 6px;
  }
  .row {
    gap: 8px;
    padding: 5px 8px;
  }
  .row > :first-child {
    flex: none;
    width: 38px;
    height: 38px;
  }
  .row b {
    font: 400 17px/1.1 var(--_font-display);
  }
  .row .button {
    min-width: 88px;
  }
  .times {
    display: grid;
    place-items: center;
    border: 2px solid var(--_ink);
    border-radius: 50%;
    background: #b83208;
    color: #fff;
    font: 400 19px var(--_font-display);
  }
  .video {
    --fill: #0f7531;

    color: #fff;
  }
  .share {
    display: block;
    height: 7px;
    margin-top: 3px;
    overflow: clip;
    border-radius: 4px;
    background: color-mix(in srgb, var(--_ink) 15%, transparent);
  }
  .share i {
    display: block;
    height: 100%;
    background: var(--_shade-6);
    transform-origin: 0;
  }
  .percent {
    min-width: 2.4em;
    text-align: end;
  }
`;
