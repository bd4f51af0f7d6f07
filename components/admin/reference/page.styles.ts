import { css } from 'lit';

export const pageStyles = css`
  ul {
    list-style: none;
  }
  .list h2 {
    padding: 12px 16px;
    font: 700 14px var(--_font-code);
  }
  .route {
    display: grid;
    grid-template-columns: 68px minmax(0, 1fr);
    align-items: start;
    gap: 2px 12px;
    padding: 10px 16px;
    border-top: 1px solid var(--_line);
    color: inherit;
    outline-offset: -3px;
  }
  .route:hover {
    background: #f8f9ff;
    text-decoration: none;
  }
  .route .badge {
    grid-row: span 2;
    padding-inline: 0;
    font-size: 12px;
    text-align: center;
  }
  .route small {
    font-weight: 500;
  }
  .parts > li {
    padding-block: 10px;
    border-top: 1px solid var(--_line);
  }
  .parts > li:last-child {
    padding-bottom: 0;
  }
  .parts .parts {
    padding-left: 14px;
    border-left: 2px solid var(--_line);
  }
  .parts .name {
    font-weight: 700;
  }
  .parts .required {
    color: var(--_warn);
  }
  .parts summary {
    margin-bottom: -6px;
    color: var(--_accent);
    font-size: 14px;
  }
`;
