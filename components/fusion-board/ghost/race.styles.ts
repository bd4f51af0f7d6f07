import { css } from 'lit';

export const raceStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  .race {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.75em 0.6em 0.35em;
    border: 0.14em solid #9fe8ff;
    border-radius: 0.9em;
    background: linear-gradient(#27306b, var(--_shade-2));
    box-shadow: 0 0 0 0.12em var(--_shade-1);
    color: #fff;
  }
  .waking {
    padding-block: 1.5em;
    text-align: center;
  }
  .tag {
    position: absolute;
    top: -0.95em;
    left: 0.7em;
    display: flex;
    gap: 0.3em;
    align-items: center;
    border-color: var(--_shade-1);
    background: #d9f6ff;
    color: #10244a;
  }
  .tag svg {
    width: 1em;
  }
  .rival {
    display: flex;
    gap: 0.5em;
    justify-content: space-between;
    color: #9fe8ff;
  }
  .sentence {
    align-content: center;
    min-height: 2.5em;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: max(11px, 0.9em);
    text-align: center;
  }
  th,
  td {
    padding: 0.1em 0;
    font-weight: inherit;
  }
  th {
    color: var(--_shade-8);
    font-size: max(11px, 0.85em);
  }
  th:first-child {
    width: 22%;
  }
  .best {
    border-radius: 0.6em;
    background: #ffe066;
    color: var(--_ink);
  }
  .best:last-child {
    background: #9fe8ff;
  }
  tbody tr:nth-child(n + 2) {
    display: none;
  }

  /* Or the panel would cover the next drops. */
  @container (max-height: 680px) and (max-aspect-ratio: 0.95) {
    .race {
      gap: 0.15em;
      padding-block: 0.6em 0.15em;
    }
    .gap {
      font-size: 0.85em;
    }
    .sentence {
      min-height: 0;
      font-size: 11px;
    }
    th,
    td {
      padding: 0;
      line-height: 1;
    }
  }
  @container (min-aspect-ratio: 0.95) {
    .race {
      gap: 0.7em;
      padding: 1.1em 0.6em 0.6em;
    }
    table {
      border-spacing: 0 0.25em;
    }
    tbody tr:nth-child(n + 2) {
      display: table-row;
    }
  }
`;
