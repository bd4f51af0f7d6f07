import { css } from 'lit';

export const layoutStyles = css`
  :host,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
  }
  h1 {
    font: 400 28px/1.2 var(--_font-display);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 17px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 15px;
    font-weight: 700;
  }
  a {
    color: var(--_accent);
    font-weight: 600;
    text-decoration: none;
  }
  /* A full-sized target that leaves its row as low as it was. */
  :is(td, dd) a:not(.whole, .button) {
    display: inline-flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    margin-block: -12px;
  }
  a:hover,
  p a {
    text-decoration: underline;
  }
  small {
    font-size: 13px;
  }
  code,
  pre {
    font: 13px/1.5 var(--_font-code);
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0;
    padding: 11px 12px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_canvas);
    white-space: pre-wrap;
  }
  .muted {
    color: var(--_muted);
  }
  .nowrap {
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row,
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .row.end {
    justify-content: end;
  }
  .row.between,
  .heading {
    justify-content: space-between;
  }
  .heading {
    gap: 12px 24px;
    margin-bottom: 4px;
  }
  .heading > :first-child {
    flex: 1 1 280px;
    min-width: 0;
  }
  .heading p {
    margin-top: 4px;
  }
  .back {
    display: inline-flex;
    align-items: center;
    justify-self: start;
    gap: 4px;
    min-height: 44px;
    margin-block: -12px;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--_column, 240px)), 1fr));
    gap: 16px;
  }
  .card,
  .list {
    min-width: 0;
    border: 1px solid var(--_line);
    border-radius: 12px;
    background: var(--_surface);
    box-shadow: 0 1px 2px #0b12400a;
  }
  .card {
    padding: clamp(16px, 2vw, 20px);
  }
  .facts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
    gap: 16px;
    margin: 0;
  }
  .facts dt {
    color: var(--_muted);
    font-size: 13px;
  }
  .facts dd {
    margin: 0;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .badge,
  .notice {
    background: var(--_soft, #eceef6);
    color: var(--_tone, var(--_muted));
    font-weight: 600;
  }
  .badge {
    display: inline-block;
    padding: 2px 9px;
    border-radius: 99px;
    font-size: 13px;
    white-space: nowrap;
  }
  .notice {
    padding: 10px 14px;
    border-radius: 8px;
    overflow-wrap: anywhere;
  }
  .good {
    --_tone: var(--_good);
    --_soft: var(--_good-soft);
  }
  .warn {
    --_tone: var(--_warn);
    --_soft: var(--_warn-soft);
  }
  .bad {
    --_tone: var(--_bad);
    --_soft: var(--_bad-soft);
  }
  .info {
    --_tone: var(--_info);
    --_soft: var(--_info-soft);
  }
  .plain {
    --_tone: initial;
    --_soft: initial;
  }
  .prompt {
    width: min(520px, 100vw - 24px);
    max-width: none;
    padding: clamp(16px, 4vw, 24px);
    border: 0;
    border-radius: 16px;
    background: var(--_surface);
    color: inherit;
    box-shadow: 0 24px 64px #0b124055;
  }
  .prompt::backdrop {
    background: #0b124099;
  }
  .prompt h2 {
    font: 400 22px/1.2 var(--_font-display);
  }
`;
