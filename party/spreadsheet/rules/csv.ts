import Papa from 'papaparse';
import { HOUR_MS } from '../../platform/rules/time.ts';
import { defuse } from './formula.ts';

export type Cell = string | number | Date | { centavos: number } | null | undefined;

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BOM = '\uFEFF';

function textOf(cell: Cell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return defuse(cell);
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  if ('centavos' in cell) return (cell.centavos / 100).toFixed(2).replace('.', ',');
  const inBrasilia = new Date(cell.getTime() - 3 * HOUR_MS).toISOString();
  return inBrasilia.replace(/^(\d+)-(\d+)-(\d+)T(.{8}).*/, '$3/$2/$1 $4');
}

/** Rows as a Brazilian spreadsheet opens them: `;`, decimal commas, and times in Brasília. */
export const csvOf = (rows: readonly (readonly Cell[])[]): string =>
  `${BOM}${Papa.unparse(
    rows.map((row) => row.map(textOf)),
    { delimiter: ';' },
  )}\r\n`;
