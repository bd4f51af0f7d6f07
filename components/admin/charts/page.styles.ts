import { css } from 'lit';

export const styles = css`
  :host {
    container: page / inline-size;
  }
  dl,
  dd,
  ol {
    margin: 0;
    padding: 0;
  }
  .tiles,
  .figures {
    display: grid;
    grid-template-columns: repeat(var(--_across), minmax(0, 1fr));
    gap: 16px;
  }
  .tiles {
    --_across: 2;
    font-size: 13px;
  }
  .tiles .card {
    padding: 14px 16px;
  }
  .tiles dt {
    font-weight: 700;
  }
  .value {
    font: 400 clamp(19px, 5.6cqi, 30px) / 1.4 var(--_font-display);
    overflow-wrap: anywhere;
  }
  .figures {
    --_across: 1;
  }
  .wide {
    grid-column: 1 / -1;
  }
  @container page (width > 600px) {
    .tiles {
      --_across: 3;
    }
  }
  @container page (width > 800px) {
    .figures {
      --_across: 2;
    }
  }
  .funnel {
    display: grid;
    gap: 14px;
  }
  .funnel li {
    display: grid;
    grid-template-columns: 1fr auto 52px;
    gap: 4px 8px;
    font-size: 14px;
  }
  .funnel .muted {
    text-align: end;
  }
  .funnel svg {
    grid-column: 1 / -1;
    fill: var(--_accent);
  }
  .track {
    fill: var(--_info-soft);
  }
  .targets,
  .events dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    font-size: 14px;
  }
  :is(.targets, .events) :is(dt, dd) {
    padding-block: 6px;
    border-top: 1px solid var(--_line);
    align-content: center;
  }
  :is(.targets, .events) dd {
    padding-left: 12px;
    font-weight: 700;
    text-align: end;
  }
  .targets dt {
    min-height: 50px;
  }
  .targets dt small,
  .events code {
    display: block;
    font-size: 12px;
  }
  .targets .badge {
    margin-right: 8px;
  }
  .events {
    columns: 250px;
    column-gap: 32px;
  }
  .events > div {
    padding-bottom: 16px;
    break-inside: avoid;
  }
  .events h3 {
    padding-bottom: 6px;
  }
`;
