import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    font-size: 13px;
    text-align: center;
  }
  .empty {
    padding: 14px 6px;
    color: var(--soft);
  }
  .resign {
    --fill: #8c1247;

    color: #fff;
  }
  .actions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    column-gap: 8px;
  }
  .button {
    flex: auto;
    margin-top: 8px;
    font-size: 16px;
  }
  .names {
    display: flex;
    justify-content: space-between;
    padding: 0 6px 4px;
    color: var(--soft);
    font-family: var(--_font-display);
  }
  ol {
    overflow-y: auto;
    border-radius: 8px;
    scrollbar-color: var(--_panel-rim) transparent;
    scrollbar-width: thin;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    margin-bottom: 3px;
    padding: 3px 8px;
    border-radius: 8px;
    line-height: 1.1;
  }
  .good {
    background: linear-gradient(90deg, #12a150b0, #12a15020);
  }
  .bad {
    background: linear-gradient(270deg, #d81b60b0, #d81b6020);
  }
  li p {
    flex: 1;
  }
  b {
    font: 1em var(--_font-display);
  }
  small {
    display: block;
    font-size: 11px;
  }
  arena-card {
    flex: none;
    width: 20px;
  }
`;
