import { html, type TemplateResult } from 'lit';

export interface Column<Row> {
  /** Empty for a column of buttons. */
  label: string;
  cell(row: Row): unknown;
  isNumeric?: boolean;
  /** On a card it goes under its label, not beside it. */
  isWide?: boolean;
}

/** Rows as a table, or as cards on a phone. With `href`, the first cell links the whole row. */
export function table<Row>(
  columns: Column<Row>[],
  rows: readonly Row[],
  href?: (row: Row) => string,
): TemplateResult {
  const kind = ({ isNumeric, isWide }: Column<Row>): string =>
    isNumeric ? 'numeric' : isWide ? 'wide' : '';
  const head = (column: Column<Row>): TemplateResult =>
    column.label
      ? html`<th scope="col" class=${kind(column)}>${column.label}</th>`
      : html`<td></td>`;
  const cells = (row: Row): TemplateResult[] =>
    columns.map((column, index) => {
      const content = column.cell(row);
      const linked = href && index === 0 && html`<a class="whole" href=${href(row)}>${content}</a>`;
      return html`<td class=${kind(column)} data-label=${column.label}>
        <div>${linked || content}</div>
      </td>`;
    });
  return html`<div class="table">
    <table>
      <thead>
        <tr>
          ${columns.map(head)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${cells(row)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
