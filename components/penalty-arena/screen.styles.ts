import { css } from 'lit';

/** What the lobby and the match share: a pitch that fills the box, and the desk in front of it. */
export const screenStyles = css`
  :host {
    position: absolute;
    inset: 0;
  }
  .screen {
    display: grid;
    height: 100%;
  }
  arena-pitch {
    grid-area: pitch;
    isolation: isolate;
  }
  .desk {
    position: relative;
    z-index: 2;
    display: grid;
    grid-area: desk;
    gap: 6px;
    margin-inline: -4px;
    padding: 12px 14px 8px;
    border-top: 3px solid #5ad1ff;
    border-radius: 50% 50% 0 0 / 16px 16px 0 0;
    background:
      radial-gradient(50% 40% at 50% 45%, #3d6bff55, #3d6bff00),
      linear-gradient(var(--_panel), var(--_background) 60%);
    text-align: center;
  }
  .panel {
    border: 2px solid var(--_panel-rim);
    border-radius: 16px;
    background: var(--panel);
    box-shadow: 0 4px #03062199;
  }
  h2 {
    font: 21px / 1.1 var(--_font-display);
  }
  .aside {
    color: var(--soft);
    font-size: 13px;
    line-height: 1.2;
  }
  .row {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  .row > .primary {
    flex: 0 1 280px;
    padding-inline: 0.3em;
    font-size: clamp(21px, 6.6cqw, 25px);
  }
  .row > .round,
  vira-mute {
    flex: none;
  }
`;
