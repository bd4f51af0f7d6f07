import { css } from 'lit';

export const projectorStyles = css`
  :host {
    display: grid;
    gap: 10px;
    font: 400 16px/1.15 var(--_font-display);
  }
  /* It reaches into the dialog's padding, since a phone has no pixel to spare for two boards. */
  .screen {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 12px;
    justify-content: center;
    margin-inline: -18px;
    padding: 12px 6px 16px;
    background: radial-gradient(90% 90% at 50% 0, var(--_shade-4), var(--_shade-2));
    color: #fff;
  }
  .lane {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: calc(50% - 6px);
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, auto);
    place-content: start center;
    justify-items: center;
    color: #9fe8ff;
  }
  .lane:first-child .who {
    color: #ffe066;
  }
  .racer {
    max-width: 100%;
    min-height: 1.3em;
  }
  .score {
    color: #fff;
    font-size: 28px;
  }
  .points {
    min-height: 1.15em;
    font-size: 14px;
  }
  .gap {
    width: calc(100% - 24px);
  }
  .desk {
    display: grid;
    gap: 2px 24px;
  }
  .track {
    display: grid;
    text-align: center;
  }
  .keys {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
  }
  .button.primary {
    flex: 0 1 160px;
    padding-inline: 0.3em;
    font-size: 21px;
  }
  .button[aria-disabled='true'] {
    --fill: #59618c;

    cursor: default;

    color: #fff;
  }

  @container game (min-width: 720px) {
    .screen {
      gap: 12px 36px;
      margin: 0;
      border-radius: 16px;
    }
    .lane {
      gap: 20px;
      width: clamp(160px, (100cqh - 358px) / 1.12, 50% - 30px);
    }
    .who {
      display: flex;
      gap: 10px;
      align-items: baseline;
      justify-content: start;
      font-size: 19px;
    }
    .points {
      white-space: nowrap;
    }
    .gap {
      margin: 8px 16% 0;
    }
    .desk {
      grid-template-columns: 1fr 270px;
      align-items: center;
    }
    .track {
      grid-template-columns: 7.5em 1fr;
      align-items: center;
      text-align: start;
    }
  }
`;
