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
    grid-area: rival;
    margin-top: 9px;
    font-size: clamp(14px, 2.5cqh, 18px);
  }
  @container game (width < 700px) {
    .rival {
      border: 0;
      background: none;
      box-shadow: none;
    }
  }
  .rival h2,
  .rival p,
  .history {
    display: none;
  }

  arena-hand {
    margin-block: 9px 10px;
  }
  arena-absence {
    z-index: 1;
    grid-area: pitch;
    margin: 6px auto auto;
    padding-inline: 8px;
  }
  vira-dialog arena-log {
    max-height: calc(100cqh - 130px);
  }

  @container game (min-width: 700px) {
    .screen {
      --side: clamp(172px, 20cqw, 270px);
      --card: clamp(60px, min(9cqw, 13.5cqh), 110px);
      grid-template:
        'board board board' auto
        'rival pitch history' minmax(0, 1fr)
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
      margin: 14px 0 0 12px;
      font-size: calc(var(--side) / 14);
    }
    .history {
      grid-area: history;
      margin: 14px 12px 0 0;
    }
    .rival h2,
    .history h2 {
      display: block;
      font: 19px / 1 var(--_font-display);
    }
    .rival p {
      display: block;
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
  }
`;
