import { css } from 'lit';

export const dossierStyles = css`
  .pair {
    --_column: 380px;
  }
  .prompt {
    --_column: 140px;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 16px;
    margin: 0;
  }
  .facts {
    grid-template-columns: repeat(auto-fill, minmax(125px, 1fr));
  }
  .figures dt {
    color: var(--_muted);
    font-size: 13px;
  }
  .figures dd {
    margin: 0;
    font: 400 26px/1.3 var(--_font-display);
    overflow-wrap: anywhere;
  }
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--_line);
  }
  .items {
    margin: 0;
    padding: 0;
    list-style: none;
  }
`;
