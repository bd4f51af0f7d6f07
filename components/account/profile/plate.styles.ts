import { css } from 'lit';

/** The gold-rimmed plate and its medal, which head the profile, recovery and restore screens. */
export const plateStyles = css`
  .plate {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 14px;
    border: 2px solid #f0a81c;
    border-radius: 18px;
    background: radial-gradient(80% 140% at 15% 0, var(--_shade-4), var(--_shade-1));
    color: #fff;
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 58px;
    height: 58px;
    border: 3px solid #7a3d00;
    border-radius: 50%;
    background: linear-gradient(#ffe98a, #f0a21c);
    box-shadow:
      inset 0 -4px 0 #c9780e,
      0 0 0 2px #ffd21f;
    color: #4a2400;
    font: 400 32px/1 var(--_font-display);
  }
  .medal svg {
    width: 32px;
    stroke-width: 2.6;
  }
  @container game (max-width: 339px) {
    .plate {
      gap: 10px;
      padding: 10px;
    }
    .medal {
      width: 48px;
      height: 48px;
    }
    .medal.key {
      display: none;
    }
  }
`;
