import { css } from 'lit';

export const privacyStyles = css`
  ul {
    gap: 4px;
    padding-inline-start: 18px;
    font-size: 14px;
    list-style: disc;
  }
  .card > .button {
    margin-top: 2px;
  }
`;
