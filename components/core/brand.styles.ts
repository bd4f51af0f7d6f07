import { css, unsafeCSS, type CSSResult } from 'lit';

/** Plain text, since the build minifies a style template as a whole sheet, and would add braces. */
const IS_DARK = 'clamp(0, (0.179 - y) * 100000, 1)';

/** White or black, whichever contrasts more: they tie, at 4.58 to 1, where luminance is 0.179. */
const textOn = (colour: string): CSSResult =>
  unsafeCSS(
    `color(from var(${colour}) xyz-d65 calc(0.9505 * ${IS_DARK}) ${IS_DARK} calc(1.089 * ${IS_DARK}) / 1)`,
  );

const shade = (lightness: number, chroma: number): CSSResult =>
  css`oklch(from var(--vira-secondary) ${lightness} min(c, ${chroma}) h / 1)`;

/**
 * What follows from a partner's colours. Each of these is invalid while its `--vira-*` is unset, so
 * that `var(--_on-panel, ours)` gives our own colour until then, and in an older browser. A surface
 * hands its own on as `--_accent`, since our gold and lime text would not read on every colour.
 */
export const brandStyles = css`
  @supports (color: oklch(from red 0.5 min(c, 0.1) h)) {
    .root {
      --_on-background: ${textOn('--vira-background')};
      --_on-action: ${textOn('--vira-action')};
      --_on-secondary: ${textOn('--vira-secondary')};
      --_on-panel: ${textOn('--vira-panel')};
      --_brand-1: ${shade(0.17, 0.04)};
      --_brand-2: ${shade(0.23, 0.06)};
      --_brand-3: ${shade(0.31, 0.09)};
      --_brand-4: ${shade(0.38, 0.12)};
      --_brand-5: ${shade(0.44, 0.15)};
      --_brand-6: ${shade(0.51, 0.18)};
      --_brand-7: ${shade(0.67, 0.15)};
      --_brand-8: ${shade(0.87, 0.06)};
      --_brand-paper: ${shade(0.94, 0.025)};
      --_action-shadow: oklch(from var(--vira-action) 0.25 min(c, 0.08) h / 1);
    }
  }
`;
