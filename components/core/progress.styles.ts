import { css } from 'lit';

/** A `<progress>` as a capsule, alike in every browser. Give it a rim, a ground and a `--filled`. */
export const progressStyles = css`
  progress {
    overflow: hidden;
    border-radius: 99px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    border-radius: 99px;
    background: var(--filled);
    transition: width 500ms;
  }
  progress::-moz-progress-bar {
    background: var(--filled);
  }
`;
