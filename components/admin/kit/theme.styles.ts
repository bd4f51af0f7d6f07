import { css } from 'lit';

/** The arcade's night and yellow, around a light surface that suits long reading. */
export const themeStyles = css`
  :host {
    --_night: #0b1240;
    --_canvas: #f5f6fb;
    --_surface: #fff;
    --_line: #e0e3f0;
    --_edge: #878eb0;
    --_text: #141a3f;
    --_muted: #565e85;
    --_accent: #2f4fd8;
    --_action: #ffd21f;
    --_focus: #2f4fd8;
    --_good: #14692e;
    --_good-soft: #e0f6e5;
    --_warn: #7a4b00;
    --_warn-soft: #fff3cd;
    --_bad: #b81d3f;
    --_bad-soft: #ffe8ed;
    --_info: #2540b5;
    --_info-soft: #e7ecff;
    --_font-display: 'Vira Lilita One', 'Arial Rounded MT Bold', sans-serif;
    --_font-code: ui-monospace, 'SF Mono', Menlo, Consolas, monospace;

    background: var(--_canvas);
    color: var(--_text);
    font:
      500 15px/1.45 'Vira Quicksand',
      system-ui,
      sans-serif;
    font-synthesis: none;
  }
`;
