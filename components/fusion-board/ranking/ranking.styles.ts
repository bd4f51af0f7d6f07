import { css } from 'lit';

export const rankingStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
    container-type: size;
    background:
      radial-gradient(70% 34% at 50% 30%, #ffb34755, #0000),
      repeating-conic-gradient(at 50% 30%, #ffffff0b 0 10deg, #0000 0 20deg),
      linear-gradient(var(--_shade-3), var(--_shade-5) 40%, var(--_shade-2));
    font: 400 16px/1.15 var(--_font-display);
  }
  .page {
    position: absolute;
    inset: var(--_top) 0 var(--_bottom);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-width: 520px;
    margin-inline: auto;
  }
  header {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 12px 12px 4px;
  }
  h2 {
    font: inherit;
    font-size: clamp(18px, 6.4cqw, 34px);
    text-shadow: 0 3px 0 var(--_shade-1);
  }
  header p {
    color: #ffe07a;
    font-size: clamp(13px, 4cqw, 18px);
  }
  header .button {
    flex: none;
  }
  .scroll {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0 12px 14px;
    overflow: hidden auto;
  }
  .scroll,
  .table {
    outline-offset: -3px;
    scrollbar-color: var(--_shade-7) #0000;
    scrollbar-width: thin;
  }
  .table {
    position: relative;
    display: grid;
    gap: 10px;
    align-content: start;
    padding-top: 10px;
  }
  .wait,
  .empty {
    display: grid;
    gap: 6px;
    margin: auto;
    font-size: 22px;
    text-align: center;
  }
  .sentence {
    font-size: 14px;
  }
  footer {
    display: grid;
    gap: 8px;
    padding: 10px 10px 14px;
  }
  .actions {
    display: flex;
    gap: 8px;
  }
  .actions .button {
    flex: auto;
    padding-inline: 0.4em;
    font-size: clamp(15px, 5cqw, 21px);
  }
  @container (min-width: 760px) {
    .page {
      grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
      gap: 0 28px;
      max-width: 1060px;
      padding: 8px 20px 24px;
    }
    .scroll {
      display: contents;
    }
    .podium,
    .wait {
      grid-area: 2 / 1;
    }
    .podium {
      --stature: 2.6;

      align-self: end;
      width: min(100% - 32px, 66cqh);
      margin-inline: auto;
    }
    .table {
      grid-area: 1 / 2 / 4;
      margin-top: 12px;
      padding: 14px;
      overflow: hidden auto;
      border: 2px solid var(--_shade-7);
      border-radius: 20px;
      background: color-mix(in srgb, var(--_shade-1) 60%, transparent);
    }
    .table:has(.empty) {
      align-content: center;
    }
    footer.shelf {
      grid-area: 3 / 1;
      padding: 14px;
      border: 2px solid var(--_shade-7);
      border-radius: 20px;
    }
  }
`;
