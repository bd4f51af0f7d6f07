import { css } from 'lit';

export const chestStyles = css`
  ul.goods {
    font-size: 18px;
  }
  .open + .goods li {
    animation: burst 450ms 500ms ease-out;
  }
  .sentence {
    font-size: 16px;
  }
`;
