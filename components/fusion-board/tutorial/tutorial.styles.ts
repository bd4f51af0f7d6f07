import { css } from 'lit';

export const tutorialStyles = css`
  :host {
    display: block;
    max-width: 340px;
  }
  .card {
    --_focus: var(--_panel-text);

    display: flex;
    gap: 6px;
    align-items: start;
    padding: 8px 6px 8px 12px;
    border: 3px solid var(--_panel-rim);
    border-radius: 16px;
    background: var(--_panel);
    box-shadow:
      0 0 0 2px var(--_ink),
      0 5px 0 1px #0006;
    color: var(--_panel-text);
    pointer-events: auto;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    font: 600 14px/1.2 var(--_font-text);
  }
  h3 {
    font: 400 19px/1.1 var(--_font-display);
  }
  .dots {
    display: flex;
    gap: 4px;
    margin-top: 3px;
  }
  .dots i {
    width: 16px;
    height: 6px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--_ink) 20%, transparent);
  }
  .dots .reached {
    background: var(--_secondary);
  }
  ul.goods {
    justify-content: start;
  }
  .button {
    flex: none;
  }

  /* In a narrow card, only the title makes way for the button. */
  @container game (max-width: 340px) or (max-height: 479px) or (0.95 <= aspect-ratio < 1.6) {
    .card {
      position: relative;
      padding-inline: 9px;
    }
    h3 {
      align-content: center;
      min-height: 40px;
      padding-right: 42px;
    }
    .words {
      font-size: 13px;
    }
    .button.round {
      position: absolute;
      inset: 2px 2px auto auto;
    }
  }
`;
