import { css } from 'lit';

export const chestStyles = css`
  .contents {
    display: grid;
    gap: 8px;
    font-size: 18px;
  }
  .won li {
    animation: land 400ms 350ms backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .won li:nth-child(2) {
    animation-delay: 500ms;
  }
  .won li:nth-child(n + 3) {
    animation-delay: 650ms;
  }
  @keyframes land {
    from {
      transform: scale(0);
    }
  }
`;
