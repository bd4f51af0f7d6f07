import { css } from 'lit';

export const listStyles = css`
  .list {
    overflow: clip;
  }
  .toolbar,
  .pager {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px;
    padding: 12px 16px;
  }
  .toolbar {
    container: toolbar / inline-size;
    border-bottom: 1px solid var(--_line);
  }
  .toolbar form {
    position: relative;
    flex: 8 1 200px;
  }
  .toolbar form input {
    padding-left: 42px;
    text-overflow: ellipsis;
  }
  .toolbar form button {
    position: absolute;
    inset: 0 auto 0 0;
    display: grid;
    place-items: center;
    width: 44px;
    color: var(--_muted);
  }
  .toolbar select {
    flex: 1 1 auto;
    width: auto;
    max-width: 260px;
  }
  .toolbar select:not(:has(~ select), form ~ *) {
    margin-right: auto;
  }
  @container toolbar (width < 480px) {
    .toolbar select {
      max-width: none;
    }
  }
  .pager {
    border-top: 1px solid var(--_line);
  }
  .pager span {
    flex: 1;
  }
  .table {
    container: table / inline-size;
    overflow-x: auto;
  }
  .table table {
    width: 100%;
    border-collapse: collapse;
    font-size: 14px;
  }
  .table :is(th, td) {
    padding: 12px;
    text-align: start;
  }
  .table tr > :first-child {
    padding-left: 16px;
  }
  .table tr > :last-child {
    padding-right: 16px;
  }
  .table th {
    color: var(--_muted);
    font-size: 13px;
    font-weight: 700;
    white-space: nowrap;
  }
  .table td > div {
    max-width: 60ch;
    overflow-wrap: break-word;
  }
  .table td code {
    overflow-wrap: inherit;
  }
  .table tbody tr {
    position: relative;
    border-top: 1px solid var(--_line);
  }
  .table tbody tr:has(.whole):hover {
    background: #f8f9ff;
  }
  .table .numeric {
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  .table td[data-label=''] {
    padding-block: 4px;
    text-align: end;
  }
  .table td[data-label=''] .row {
    justify-content: end;
  }
  .table .whole::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .table td :is(a:not(.whole), button, summary) {
    position: relative;
  }
  @container table (width < 600px) {
    .table thead {
      display: none;
    }
    .table :is(table, tbody) {
      display: block;
    }
    .table tbody tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
      padding: 14px 16px;
    }
    .table tbody tr:first-child {
      border-top: 0;
    }
    .table tbody tr > td:is([data-label]) {
      display: flex;
      justify-content: space-between;
      gap: 16px;
      padding: 0;
      text-align: end;
    }
    .table td > div {
      flex: 1;
      min-width: 0;
    }
    .table td:not(:first-child, [data-label=''])::before {
      content: attr(data-label);
      flex: none;
      max-width: 45%;
      color: var(--_muted);
      text-align: start;
      white-space: normal;
    }
    .table tbody tr > td.wide {
      display: block;
      text-align: start;
    }
    .table td.wide::before {
      display: block;
    }
    .table td:first-child > div {
      font-size: 15px;
      font-weight: 700;
      text-align: start;
    }
  }
  .state {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 48px 20px;
    color: var(--_muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .state > .icon {
    width: 52px;
    height: 52px;
    padding: 13px;
    border-radius: 50%;
    background: var(--_info-soft);
    color: var(--_info);
  }
  .state[role='alert'] > .icon {
    background: var(--_bad-soft);
    color: var(--_bad);
  }
  .skeleton {
    position: relative;
    display: grid;
    gap: 20px;
    padding: 24px 16px;
  }
  .skeleton i {
    height: 18px;
    border-radius: 6px;
    background: var(--_line);
    animation: pulse 900ms infinite alternate;
  }
  .skeleton i:nth-of-type(even) {
    width: 70%;
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
`;
