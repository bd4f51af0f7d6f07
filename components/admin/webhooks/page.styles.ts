import { css } from 'lit';

export const pageStyles = css`
  .endpoint {
    gap: 12px;
  }
  .endpoint h2 {
    flex: 1 1 260px;
    font: 600 14px/1.4 var(--_font-code);
  }
  .endpoint ul {
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .endpoint .danger {
    margin-inline-start: auto;
  }
  .secret {
    gap: 8px;
    padding-block: 12px;
    border-block: 1px solid var(--_line);
  }
  .log {
    margin-top: 12px;
  }
  select {
    max-width: 100%;
    text-overflow: ellipsis;
  }
  .toolbar select {
    flex: 1 1 200px;
    min-width: 0;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 4px 12px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 4px;
    padding: 0;
    font-size: 14px;
    font-weight: 700;
  }
  .check code {
    display: block;
  }
`;
