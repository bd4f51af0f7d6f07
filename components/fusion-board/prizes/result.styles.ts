import { css } from 'lit';

export const resultStyles = css`
  header {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
  }
  header .trophy {
    flex: none;
    width: min(72px, 17cqw);
  }
  header h3 {
    font-size: 16px;
  }
  header b {
    color: var(--_shade-5);
    font-size: 42px;
    line-height: 1;
  }
  .button.primary {
    font-size: min(25px, 6.6cqw);
  }
  .showcase {
    height: clamp(110px, 20cqh, 170px);
  }
  .chest {
    width: clamp(84px, 15cqh, 124px);
    margin-top: 8px;
  }
  .reward {
    --picture: 42px;

    padding: 0 4px 10px;
    border: 2px solid #08683a;
    border-radius: 16px;
    background: #f3ffe6;
    color: var(--_ink);
  }
  .reward h3 {
    margin: 0 -4px 22px;
    padding: 4px;
    border-radius: 13px 13px 0 0;
    background: #08683a;
    color: #fff;
    font-size: 17px;
    text-align: center;
  }
  .offer {
    display: none;
    gap: 8px;
    padding-top: 8px;
    border-top: 2px dashed currentColor;
    font-size: 13px;
    font-weight: 700;
    text-align: center;
  }
  .offer:has([showing]) {
    display: grid;
    container: game / inline-size;
  }
`;
