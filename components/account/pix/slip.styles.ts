import { css } from 'lit';

export const slipStyles = css`
  .copy,
  .aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .copy .button.primary {
    padding-inline: 0.4em;
    font-size: clamp(20px, 6.6cqw, 25px);
  }
  input {
    text-overflow: ellipsis;
  }
  .scan {
    display: grid;
    grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
    gap: 10px;
    align-items: center;
  }
  .qr {
    overflow: hidden;
    border: 3px solid #f0a81c;
    border-radius: 14px;
  }
  .qr svg {
    display: block;
    width: 100%;
  }
  .figure {
    display: block;
    font-size: 28px;
    font-variant-numeric: tabular-nums;
  }
  /* Nobody can scan their own phone; at a desk, the bank's app is on another device. */
  @container game (min-width: 600px) {
    .scan {
      order: -1;
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
    .copy .button.primary {
      font-size: 20px;
    }
  }
`;
