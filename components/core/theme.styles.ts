import { css } from 'lit';
import { brandStyles } from './brand.styles.ts';

/**
 * For the public tag of a full game: its box, and the tokens that inner elements inherit. A partner
 * sets `--vira-*`; a game changes a default by redefining the matching `--_*` on `.root`.
 */
export const themeStyles = css`
  ${brandStyles}
  :host {
    width: 100%;
    height: var(--vira-height, clamp(520px, 100svh, 760px));
  }
  .base {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    border-radius: var(--vira-radius, 0);
  }
  .root {
    --_font-display:
      var(--vira-font-display, 'Vira Lilita One'), 'Arial Rounded MT Bold', sans-serif;
    --_font-text: var(--vira-font-text, 'Vira Quicksand'), 'Trebuchet MS', sans-serif;
    --_background: var(--vira-background, var(--_shade-2));
    --_background-text: var(--_on-background, #fff);
    --_action: var(--vira-action, #ffd21f);
    --_action-text: var(--vira-action-text, var(--_on-action, #3d2200));
    --_secondary: var(--vira-secondary, #2f4fd8);
    --_secondary-text: var(--vira-secondary-text, var(--_on-secondary, #fff));
    --_panel: var(--vira-panel, var(--_shade-3));
    --_panel-rim: var(--vira-panel-rim, var(--_shade-7));
    --_panel-text: var(--vira-panel-text, var(--_on-panel, #fff));
    --_ink: var(--_shade-1);

    /* White reads on shades 1 to 6, whatever the brand. */
    --_shade-1: var(--_brand-1, #070b2c);
    --_shade-2: var(--_brand-2, #0b1240);
    --_shade-3: var(--_brand-3, #1c2a86);
    --_shade-4: var(--_brand-4, #24348f);
    --_shade-5: var(--_brand-5, #3647a8);
    --_shade-6: var(--_brand-6, #2f4fd8);
    --_shade-7: var(--_brand-7, #6f88ea);
    --_shade-8: var(--_brand-8, #c3cbf2);

    /* Each is read with a fallback, and the page's own of that name would be inherited instead. */
    --_accent: initial;
    --_bottom: initial;
    --_focus: initial;
    --_idle: initial;
    --_opens: initial;
    --_top: initial;
    --colour: initial;
    --columns: initial;
    --dialog-width: initial;
    --lean: initial;
    --lift: initial;
    --picture: initial;
    --pile: initial;
    --plate: initial;
    --ring: initial;
    --shadow: initial;
    --speed: initial;
    --stature: initial;

    flex: 1;
    height: 100%;
    min-height: 0;
    container: game / size;
    background: var(--_background);
    color: #fff;
    font: 600 16px/1.35 var(--_font-text);
    font-synthesis: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .logo {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  .logo img,
  .logo ::slotted(*) {
    max-width: 100%;
    max-height: 100%;
    object-fit: contain;
  }
`;

/**
 * `.button` is chunky, with a lip that sinks when pressed; `.primary` makes it a screen's one main
 * action, and `.round` an icon button. Each scales with its `font-size`.
 */
export const buttonStyles = css`
  .button {
    --fill: var(--_secondary);
    --edge: color-mix(in srgb, var(--fill) 25%, #0a0414);
    --lip: 0.22em;

    position: relative;
    isolation: isolate;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    margin-bottom: var(--lip);
    padding: 0.4em 1em;
    border: 2px solid var(--edge);
    border-radius: 0.7em;
    background: linear-gradient(color-mix(in srgb, var(--fill) 78%, #fff), var(--fill) 45%);
    box-shadow:
      0 var(--lip) 0 -2px
        color-mix(in srgb, var(--fill) 62%, var(--shadow, var(--_shade-1, #100030))),
      0 var(--lip) 0 0 var(--edge);
    color: var(--_secondary-text);
    font: 400 20px/1.1 var(--_font-display);
    transition: translate 60ms;
  }
  .button::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 3px 0.4em 64%;
    border-radius: 1em;
    background: #fff;
    opacity: 0.14;
  }
  .button.primary {
    --fill: var(--_action);
    --shadow: var(--_action-shadow, #7a1800);

    color: var(--_action-text);
    font-size: 25px;
  }
  .button.primary::before {
    opacity: 0.42;
  }
  .button.round {
    --lip: 4px;

    width: 44px;
    height: 44px;
    padding: 0;
    border-radius: 50%;
  }
  .button > svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
  .button:disabled {
    --fill: #59618c;
    --shadow: #100030;

    color: #dfe3f5;
  }
  .button:disabled::before {
    opacity: 0.1;
  }
  .button:not(:disabled):active {
    translate: 0 var(--lip);
    box-shadow: none;
  }
  @media (hover: hover) {
    .button:not(:disabled):hover {
      filter: brightness(1.08);
    }
  }
`;
