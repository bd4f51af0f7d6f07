import { css } from 'lit';

export const victoryStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
  }
  vira-dialog::part(dialog) {
    background: linear-gradient(
      var(--_panel),
      color-mix(in srgb, var(--_panel) 80%, var(--_panel-rim))
    );
  }
  vira-dialog::part(dialog-heading) {
    padding-inline: 34px;
    background: #14873a;
    color: #fff;
    font-size: 32px;
    text-transform: uppercase;
  }
  vira-dialog::part(dialog-body) {
    padding: 10px 12px 0;
  }
  .sheet,
  .rewards,
  .way-on {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .lines {
    gap: 1px;
    padding-inline: 12px;
  }
  .lines li,
  .total {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .lines li > :first-child,
  .total > :first-child {
    flex: 1;
  }
  .lines .amount {
    font-size: 17px;
  }
  .total {
    padding: 6px 12px;
    border-radius: 14px;
    background: #232b4a;
    color: #fff;
    font: 400 22px/1.15 var(--_font-display);
  }
  .doubled {
    background: #0f7531;
    animation: swell 0.4s;
  }
  .finds {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 3px 4px 3px 8px;
    border-radius: 14px;
    background: linear-gradient(90deg, var(--_shade-6), var(--_shade-3) 70%);
    color: #fff;
  }
  .found {
    display: flex;
    gap: 6px;
    font-size: 18px;
    animation: swell 0.5s 1.2s;
  }
  .found .amount > svg {
    width: 32px;
    height: 32px;
  }
  .finds small {
    flex: 1;
    font-size: 12px;
    line-height: 1.15;
  }
  .finds .button.small {
    --fill: #0f7531;

    flex: none;
    padding-inline: 0.6em;

    color: #fff;
  }
  .waiting {
    display: grid;
    gap: 10px;
    place-content: center;
    justify-items: center;
    min-height: min(190px, 24cqh);
  }
  .waiting svg {
    width: 44px;
    animation: swell 1s infinite;
  }
  .pair {
    display: flex;
    gap: 8px;
  }
  .pair > * {
    flex: 1;
  }
  .button.small {
    padding-inline: 0.3em;
  }
  .video {
    --fill: #0f7531;

    color: #fff;
  }
  .button.video > svg {
    width: 1.5em;
    height: 1.5em;
  }
  .primary {
    padding-inline: 0.3em;
    white-space: nowrap;
  }
  .primary .amount {
    font-size: 0.75em;
  }
  .way-on .pair {
    margin-top: -8px;
  }
  .link:disabled {
    opacity: 0.55;
  }

  @container game (max-height: 640px) {
    .sheet,
    .rewards {
      gap: 5px;
    }
    .lines {
      gap: 0;
      font-size: 13px;
    }
    .lines .amount {
      font-size: 14px;
    }
    .total {
      padding-block: 3px;
      font-size: 19px;
    }
  }
  @container game (max-width: 345px) {
    vira-dialog::part(dialog-heading) {
      padding-inline: 20px;
      font-size: 27px;
    }
    .button.primary {
      font-size: 21px;
    }
    .finds {
      gap: 4px;
      padding-left: 4px;
    }
    .found {
      gap: 2px;
    }
    .found .amount > svg {
      width: 22px;
    }
  }
  @container game (min-width: 700px) {
    vira-dialog {
      --dialog-width: 720px;
    }
    vira-dialog::part(dialog-body) {
      padding: 14px 18px 0;
    }
    .sheet {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 12px 18px;
    }
    .rewards {
      align-content: center;
      font-size: 17px;
    }
    .lines {
      gap: 6px;
    }
    .way-on {
      align-content: end;
    }
  }
  /* The way on goes under the stars, where it is in sight. */
  @container game (min-width: 700px) and (max-height: 479px) {
    .sheet {
      row-gap: 6px;
    }
    .rewards {
      grid-area: 1 / 2 / 3;
    }
    .lines {
      gap: 0;
    }
  }

  @keyframes swell {
    50% {
      scale: 1.08;
    }
  }
`;
