import { css } from 'lit';

/**
 * A high-contrast theme takes away fills and shadows, so what they told is drawn with lines.
 * Drawings and bars keep their colours.
 */
export const forcedColours = css`
  @media (forced-colors: active) {
    * {
      -webkit-text-stroke-width: 0 !important;
    }
    .button,
    .panel,
    .plaque {
      background-color: Canvas !important;
    }
    button:not(:focus-visible) {
      outline: 1px solid;
      outline-offset: -1px;
    }
    :is(
      [aria-pressed='true'],
      [aria-checked='true'],
      [aria-selected='true'],
      [aria-current]:not([aria-current='false']),
      label:has(:checked)
    ):not(:focus-visible, :has(:focus-visible)) {
      outline: 3px dashed Highlight;
      outline-offset: -3px;
    }
    progress,
    meter,
    [type='range'],
    [role='meter'],
    [role='progressbar'] {
      forced-color-adjust: none;
    }
  }
`;
