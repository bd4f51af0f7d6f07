import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .row {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) 44px;
    gap: 0.4em;
    font: clamp(11px, 3.7cqw, 15px) / 0.95 var(--_font-display);
  }
  .tile {
    --_accent: initial;

    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4em;
    gap: 2px 1px;
    align-items: center;
    min-height: 44px;
    padding: 4px 3px 3px;
    border: 2px solid #ffd970;
    border-radius: 0.85em;
    background: linear-gradient(#0000, color-mix(in srgb, var(--_shade-1) 45%, transparent))
      var(--ground);
    color: #fff;
    box-shadow: 0 2px #6b3800;
    transition: translate 0.14s;
  }
  .tile::before {
    position: absolute;
    top: -0.75em;
    left: 0.3em;
    padding: 0.15em 0.4em;
    border: 1px solid #6b3800;
    border-radius: 0.5em;
    background: #ffe03d;
    color: #3d2200;
    font-size: 0.78em;
    content: 'VIP';
  }
  .emblem {
    grid-row: span 2;
    width: 100%;
    max-height: 3.1em;
    margin-top: 3px;
  }
  b {
    --_accent: initial;

    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    height: 1.3em;
    border-radius: 1em;
    background: var(--_ink);
    color: var(--_accent, #ffe03d);
    font-weight: 400;
  }
  b::after {
    content: attr(data-tag);
  }
  .coin {
    flex: none;
    width: 1.1em;
  }
  [aria-pressed='true'] {
    border-color: #fff;
    box-shadow: 0 0 14px 4px #ffe873c0;
    translate: 0 -3px;
  }
  [aria-disabled='true'] {
    --_accent: initial;

    border-color: var(--_shade-6);
    background: color-mix(in srgb, var(--ground) 35%, var(--night));
    box-shadow: none;
    color: var(--_accent, var(--_shade-8));
  }
  [aria-disabled='true']::before {
    border-color: var(--night);
    background: var(--_shade-8);
    color: var(--night);
  }
  [aria-disabled='true'] .emblem {
    opacity: 0.55;
  }
  .used .emblem {
    filter: grayscale(1);
  }
  .used b {
    color: inherit;
  }
  .balance b {
    color: var(--_accent, #ff9db0);
  }

  [role='switch'] {
    display: grid;
    gap: 4px;
    place-content: center;
    color: var(--soft);
  }
  i {
    width: 36px;
    padding: 2px;
    border: 1.5px solid var(--_panel-rim);
    border-radius: 11px;
    background: var(--_ink);
  }
  i::before {
    display: block;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: #fff;
    transition: translate 0.14s;
    content: '';
  }
  [aria-checked='true'] i {
    border-color: #b6f23a;
    background: #12a150;
  }
  [aria-checked='true'] i::before {
    translate: 15px;
  }
`;
