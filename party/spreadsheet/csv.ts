import Papa from 'papaparse';
import { inBrasilia } from './rules/date.ts';
import { defuse } from './rules/formula.ts';

export type Cell = string | number | Date | { centavos: number } | null | undefined;

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BOM = '\uFEFF';

function textOf(cell: Cell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return defuse(cell);
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  if ('centavos' in cell) return (cell.centavos / 100).toFixed(2).replace('.', ',');
  return inBrasilia(cell.getTime()).replace(/^(\d+)-(\d+)-(\d+)T/, '$3/$2/$1 ');
}

/** Rows as a Brazilian spreadsheet opens them: `;`, decimal commas, and times in Brasília. */
export const csvOf = (rows: readonly (readonly Cell[])[]): string =>
  `${BOM}${Papa.unparse(
    rows.map((row) => row.map(textOf)),
    { delimiter: ';' },
  )}\r\n`;
