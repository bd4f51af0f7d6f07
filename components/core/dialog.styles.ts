import { css } from 'lit';

export const dialogStyles = css`
  /* Absolute, since a fixed box would be captured by any transformed ancestor on the host page. */
  :host {
    position: absolute;
    z-index: 50;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 30px 14px 16px;
    background: color-mix(in srgb, var(--_brand-1, #05031a) 80%, transparent);
    animation: fade 160ms;
  }
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, var(--dialog-width, 360px));
    max-height: 100%;
    border: 4px solid var(--_panel-rim);
    border-radius: 24px;
    background: linear-gradient(var(--_panel), color-mix(in srgb, var(--_panel) 86%, var(--_ink)));
    box-shadow:
      0 0 0 2px var(--_ink),
      0 7px 0 0 color-mix(in srgb, var(--_panel-rim) 55%, var(--_ink)),
      0 7px 0 2px var(--_ink),
      0 18px 40px #0009;
    color: var(--_panel-text);
    animation: pop 260ms cubic-bezier(0.34, 1.56, 0.64, 1);
  }
  h2 {
    align-self: center;
    max-width: calc(100% - 76px);
    margin-top: -24px;
    padding: 7px 22px;
    border: 2px solid var(--_ink);
    border-radius: 22px;
    background: var(--_secondary);
    box-shadow: inset 0 -4px 0 #0003;
    color: var(--_secondary-text);
    font: 400 23px/1.15 var(--_font-display);
    text-align: center;
  }
  .close,
  .back {
    position: absolute;
    top: -22px;
  }
  .close {
    right: -12px;
  }
  .back {
    left: -12px;
  }
  .body {
    --_focus: var(--_panel-text);
    --_accent: var(--vira-panel-text, var(--_on-panel));

    display: grid;
    gap: 12px;
    padding: 14px 18px 18px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    /* So that a pinned footer does not hide the control that has the focus. */
    scroll-padding-bottom: 84px;
    scrollbar-width: thin;
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0.85;
    }
  }
`;
