import { css } from 'lit';

export const recoveryStyles = css`
  .ticket {
    display: grid;
    place-content: center;
    min-height: 92px;
    padding: 12px;
    border: 3px dashed #b86a00;
    border-radius: 16px;
    background: #fff6d6;
    color: #3a1430;
    text-align: center;
  }
  /* Three groups on the first line and two on the second, at any width. */
  .code {
    max-width: 16.5ch;
    font:
      700 clamp(20px, 7cqw, 27px) / 1.25 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    user-select: all;
    -webkit-user-select: all;
  }
`;
