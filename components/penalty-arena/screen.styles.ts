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
    --_accent: var(--_on-background);
    --_focus: var(--_background-text);

    position: relative;
    z-index: 2;
    display: grid;
    grid-area: desk;
    gap: 6px;
    margin-inline: -4px;
    padding: 12px 14px 8px;
    border-top: 3px solid var(--vira-secondary, #5ad1ff);
    border-radius: 50% 50% 0 0 / 16px 16px 0 0;
    background:
      radial-gradient(
        50% 40% at 50% 45%,
        color-mix(in srgb, var(--_secondary) 14%, transparent),
        transparent
      ),
      linear-gradient(var(--vira-background, var(--_shade-3)), var(--_background) 60%);
    color: var(--_background-text);
    text-align: center;
  }
  .panel {
    --_accent: initial;

    border: 2px solid var(--_panel-rim);
    border-radius: 16px;
    background: var(--panel);
    color: #fff;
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

  /* A phone on its side has no height to stack them in, so the desk stands beside the pitch. */
  @container game (min-width: 560px) and (max-height: 479px) {
    .screen > .desk {
      align-content: safe center;
      width: clamp(300px, 45cqw, 380px);
      margin: -4px 0;
      padding: 10px 12px 8px 14px;
      overflow: hidden auto;
      border-top: 0;
      border-left: 3px solid #5ad1ff;
      border-radius: 12px 0 0 12px / 50% 0 0 50%;
    }
  }
`;
