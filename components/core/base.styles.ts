import { css } from 'lit';
import { forcedColours } from './forced-colours.styles.ts';

/** For every shadow root of ours. */
export const baseStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden],
  :host([hidden]) {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled {
    cursor: default;
  }
  :focus-visible {
    outline: 3px solid var(--_focus, #fff);
    outline-offset: 2px;
  }
  [tabindex='-1']:not([role='gridcell'], button):focus {
    outline: none;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  ${forcedColours}
`;

/**
 * For a public tag. The host page's rules reach the tag itself and are inherited through it, so
 * the reset is on an inner wrapper, which they cannot name.
 */
export const rootStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    min-width: 0;
  }
  .root {
    all: initial;
    direction: ltr;
    display: block;
    visibility: inherit;
    position: relative;
    overflow: clip;
    contain: content;
    font-size: 16px;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
`;
