import { css } from 'lit';

export const styles = css`
  .screen {
    --card: clamp(60px, min(23cqw, 12.6cqh), 104px);
    grid-template: 'board' auto 'rival' auto 'pitch' minmax(0, 1fr) 'desk' auto / minmax(0, 1fr);
  }
  arena-scoreboard {
    z-index: 1;
    grid-area: board;
    justify-self: center;
    width: min(100% - 12px, 64cqh);
    margin-top: 8px;
  }
  .rival {
    z-index: 1;
    display: flex;
    grid-area: rival;
    align-items: center;
    justify-self: center;
    gap: 9px;
    margin-top: 6px;
    padding: 3px 8px 3px 10px;
    border: 1.5px solid #ff4f7b;
    border-radius: 12px;
    font-size: clamp(13px, 2.25cqh, 17px);
  }
  .rival h2 {
    width: 3.3em;
    font-size: 12px;
    line-height: 1;
  }
  .over .rival {
    visibility: hidden;
  }
  .rival p,
  .history {
    display: none;
  }

  arena-proof {
    z-index: 1;
    grid-area: rival;
    place-self: start center;
    margin-top: 6px;
  }
  .screen:not(.over) > arena-proof {
    grid-area: pitch;
  }
  arena-emotes {
    z-index: 3;
    grid-area: rival;
    place-self: start;
    height: 0;
    margin: 4px 0 0 6px;
  }

  arena-hand {
    margin-block: 9px 10px;
  }
  arena-vip-row {
    justify-self: center;
    width: min(100% + 8px, 480px);
    margin: 3px -4px 2px;
  }
  .row > .pay {
    gap: 0.2em;
    white-space: nowrap;
  }
  .button.primary:disabled {
    --fill: var(--_shade-4);

    color: var(--_shade-8);
  }
  arena-absence {
    z-index: 1;
    grid-area: pitch;
    width: min(46%, 210px);
    margin: auto auto 8px;
  }
  vira-dialog arena-log {
    max-height: calc(100cqh - 130px);
  }

  @container game (max-width: 340px) {
    .screen:has(> arena-emotes) > :is(.rival, arena-proof) {
      margin-left: 44px;
    }
  }
  @container game (min-width: 700px) and (min-height: 480px) {
    .screen {
      --side: clamp(172px, 20cqw, 270px);
      --card: clamp(60px, min(9cqw, 13.5cqh), 110px);
      grid-template:
        'board board board' auto
        'history pitch rival' minmax(0, 1fr)
        'desk desk desk' auto
        / var(--side) minmax(0, 1fr) var(--side);
    }
    arena-scoreboard {
      margin-top: 14px;
    }
    .rival,
    .history {
      z-index: 1;
      display: flex;
      flex-direction: column;
      align-self: start;
      gap: 8px;
      max-height: calc(100% - 28px);
      padding: 10px 8px;
      text-align: center;
    }
    .rival {
      align-items: stretch;
      justify-self: stretch;
      margin: 14px 12px 0 0;
      border-width: 2px;
      border-radius: 16px;
      font-size: calc(var(--side) / 14);
    }
    .history {
      grid-area: history;
      margin: 14px 0 0 12px;
    }
    .rival h2,
    .history h2 {
      width: auto;
      font-size: 19px;
    }
    .rival p {
      display: block;
    }
    arena-pitch {
      margin-top: 5cqh;
    }
    arena-emotes {
      grid-area: board;
      margin: 18px 0 0 12px;
    }
    .over > arena-proof {
      justify-self: end;
      margin-right: 12px;
    }
    .open-log {
      display: none;
    }
    .desk {
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      align-items: center;
      gap: 8px 3cqw;
      padding: 26px 24px 14px;
    }
    arena-vip-row {
      grid-area: 2 / 1 / 3 / -1;
    }
  }
  @container game (min-width: 1100px) and (min-height: 480px) {
    arena-vip-row {
      grid-area: 1 / 3;
    }
    .desk:has(arena-vip-row) > :is(arena-prompt, arena-hand) {
      grid-row: 1 / 3;
    }
  }
  @container game (min-width: 560px) and (max-height: 479px) {
    .screen {
      --card: clamp(54px, 19cqh, 80px);
      grid-template:
        'board desk' auto 'rival desk' auto 'pitch desk' minmax(0, 1fr) / minmax(0, 1fr)
        auto;
    }
    arena-scoreboard {
      width: min(100% - 12px, 360px);
    }
  }
`;
