import { css } from 'lit';

export const styles = css`
  .rival h2,
  .home h2 {
    width: min-content;
    min-width: 4.8em;
    font-size: 12px;
    line-height: 1;
  }
  .deck {
    display: grid;
    justify-items: center;
    gap: 10px;
  }
  .home {
    display: flex;
    align-items: center;
    gap: 9px;
    padding: 3px 8px 3px 10px;
    border: 1.5px solid #ffd21f;
    border-radius: 12px;
    font-size: clamp(13px, 2.25cqh, 17px);
  }
  .over .home {
    display: none;
  }
  arena-prompt,
  .reason {
    display: grid;
    align-content: center;
    min-height: 40px;
  }
  .reason {
    color: var(--_accent, #ffe03d);
    font-size: clamp(18px, 5.4cqw, 24px);
  }
  .button.play,
  .button.pause {
    --fill: var(--_action);
    --shadow: var(--_action-shadow, #7a1800);

    width: 56px;
    height: 56px;
    color: var(--_action-text);
  }
  .button[aria-disabled='true'] {
    --fill: var(--_shade-4);

    color: var(--_shade-7);
  }
  .live {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 16px;
    border-radius: 20px;
    background: #c2134a;
    font: 20px / 1 var(--_font-display);
    text-transform: uppercase;
  }
  .live::before {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: #fff;
    content: '';
  }
  @container game (min-width: 700px) and (min-height: 480px) {
    .rival h2 {
      width: auto;
      font-size: 19px;
    }
    .ways {
      flex-wrap: wrap;
    }
  }
`;
