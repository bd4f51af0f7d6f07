import { css } from 'lit';

export const defeatStyles = css`
  :host {
    position: absolute;
    z-index: 10;
    inset: 0;
    font: 400 16px/1.15 var(--_font-display);
  }
  vira-dialog::part(dialog-heading) {
    padding-inline: 34px;
    background: #c4213f;
    color: #fff;
    font-size: 32px;
  }
  .layout,
  .story,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 10px;
  }
  .choices {
    gap: 8px;
  }
  .reason {
    font-size: 20px;
    text-align: center;
    text-wrap: balance;
  }

  .shortfall {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 4px 12px 0 0;
    border-radius: 16px;
    background: linear-gradient(var(--_shade-2), var(--_shade-5) 72%, var(--_shade-3) 0);
  }
  .shortfall .guardian {
    flex: none;
    width: min(140px, 36cqw, 17cqh);
    scale: -1 1;
  }
  .shortfall .plaque {
    margin-block: 18px 12px;
    padding: 14px 12px 8px;
    font-size: 17px;
  }
  .goals {
    flex-wrap: wrap;
    gap: 0 8px;
  }
  .drops {
    position: relative;
    display: flex;
    margin-top: 6px;
    padding: 14px 6px 6px;
    border-radius: 14px;
    background: #232b4a;
  }
  .drops .tag {
    position: absolute;
    top: -9px;
    left: 50%;
    translate: -50%;
  }
  .drops .icon {
    flex: 1;
    width: 0;
    height: 28px;
  }

  .button {
    padding-inline: 0.5em;
  }
  .button.primary,
  .button.give-up {
    font-size: 23px;
  }
  .button > .icon {
    width: 1.4em;
    height: 1.4em;
  }
  .video {
    --fill: #0f7a35;

    color: #fff;
  }
  .cost {
    display: flex;
    padding: 0.1em 0.45em 0.1em 0.25em;
    border-radius: 1em;
    background: var(--_ink);
    color: #fff;
    font-size: 0.78em;
  }
  .purse {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.35em;
    margin-block: -4px -2px;
  }
  .short {
    color: #9c0f28;
  }
  .link {
    min-height: 44px;
    margin-block: -10px -6px;
    font-weight: 700;
    text-decoration: underline;
  }
  .pair {
    display: flex;
    gap: 8px;
  }
  .pair .button {
    flex: 1;
  }
  .problem {
    padding: 8px 12px;
    border-radius: 12px;
    background: #8f1038;
    color: #fff;
    font: 600 14px/1.3 var(--_font-text);
    text-align: center;
  }

  @container game (max-width: 345px) {
    .button,
    .button.primary,
    .button.give-up {
      font-size: 19px;
    }
  }
  /* An offer's refusal needs the room more than the dragon does. */
  @container game (max-width: 699px) {
    vira-dialog:has([showing]) .shortfall .guardian {
      width: 76px;
    }
  }
  /* The way out stays in sight when there is no room for all of it. */
  @container game (max-height: 620px) {
    .choices {
      gap: 4px;
    }
    .shortfall .guardian {
      width: 76px;
    }
    .give-up {
      position: sticky;
      bottom: 0;
    }
  }
  @container game (min-width: 700px) {
    vira-dialog {
      --dialog-width: 680px;
    }
    .layout {
      grid-template-columns: 1fr 1fr;
      gap: 22px;
    }
    .choices {
      gap: 10px;
    }
    .shortfall .guardian {
      width: min(160px, 24cqh);
    }
  }
`;
