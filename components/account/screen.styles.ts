import { css } from 'lit';

/** Each game gives the dialog its own panel, dark or light, so tints are mixed from the text's colour. */
export const screenStyles = css`
  :host {
    --tint: color-mix(in srgb, currentColor 10%, transparent);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    font-size: 15px;
    text-align: start;
  }
  h3,
  .figure {
    font: 400 19px/1.2 var(--_font-display);
  }
  ul,
  ol {
    display: grid;
    gap: 8px;
    list-style: none;
  }
  a,
  .link {
    color: inherit;
    font-weight: 700;
    text-decoration: underline;
  }
  .link {
    min-height: 44px;
  }
  .card,
  .row {
    padding: 10px 12px;
    border-radius: 14px;
    background: var(--tint);
    box-shadow: inset 0 -3px 0 #0002;
  }
  .card {
    display: grid;
    gap: 8px;
  }
  .row {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .grow {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 13px;
  }
  .centred {
    text-align: center;
    text-wrap: balance;
  }
  .price {
    display: inline-flex;
    gap: 0.25em;
    align-items: center;
    white-space: nowrap;
  }
  .coin {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
  .button.small {
    padding-inline: 0.7em;
    font-size: 17px;
  }
  .button.danger {
    --fill: #b3134e;

    color: #fff;
  }
  .problem,
  .success {
    padding: 10px 12px;
    border-radius: 12px;
    background: #8f1038;
    color: #fff;
  }
  .success {
    background: #08683a;
  }
  .field {
    display: grid;
    gap: 4px;
  }
  .field input {
    width: 100%;
    min-height: 46px;
    padding: 0 12px;
    border: 2px solid var(--_ink);
    border-radius: 12px;
    background: #fff;
    color: var(--_shade-2);
    /* Under 16 px, iOS zooms the page on focus. */
    font: 600 16px var(--_font-text);
  }
  .selectable,
  input {
    user-select: text;
    -webkit-user-select: text;
  }
`;
