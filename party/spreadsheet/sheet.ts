import Papa from 'papaparse';
import { Refusal } from '../platform/refusal.ts';
import { restore } from './rules/formula.ts';
import { slugOf } from './rules/words.ts';

/** The headings that each field goes by, the surest first. */
export type Headings<Field extends string> = Record<Field, readonly string[]>;

export interface SheetRow<Field extends string> {
  /** The number that a spreadsheet shows beside it. */
  row: number;
  /** Trimmed. An empty cell is absent. */
  cells: Partial<Record<Field, string>>;
  /** It has cells beyond the last heading, so a separator may have cut one in two. */
  isRagged: boolean;
}

export interface Sheet<Field extends string> {
  rows: SheetRow<Field>[];
  /** The headings that mean nothing here. */
  ignored: string[];
}

const SEPARATORS = [';', ',', '\t', '|'];
/** Excel obeys this line and does not show it, so it has no row number. */
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*(?:\r\n|\r|\n)/i;
/** How far down a title may push the headings. */
const HEADING_ROWS = 30;
/** The word, and then only amounts. */
const TOTAL = /^total(-geral)?(-(r|\d+))*$/;

function textOf(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    // What Excel's plain "CSV" is in Brazil.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** `="007"` and `'007` are how people keep a spreadsheet from dropping the zeros. */
const cleaned = (cell: string): string =>
  restore(cell.replace(/[\u200B\uFEFF]/g, '').trim())
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=\d+$)/, '')
    .normalize();

const columnsOf = <Field extends string>(
  cells: readonly string[],
  headings: Headings<Field>,
): [Field, number][] => {
  const slugs = cells.map(slugOf);
  return (Object.keys(headings) as Field[]).flatMap((field): [Field, number][] => {
    const name = headings[field].map(slugOf).find((it) => slugs.includes(it));
    return name ? [[field, slugs.indexOf(name)]] : [];
  });
};

/** The separator and the row that show the most known headings, with one of `needed` among them. */
function locate<Field extends string>(
  text: string,
  separators: readonly string[],
  headings: Headings<Field>,
  needed: readonly Field[],
): { delimiter: string; top: number; columns: [Field, number][] } {
  const [best] = separators
    .flatMap((delimiter) =>
      Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: HEADING_ROWS }).data.map(
        (cells, top) => ({ delimiter, top, columns: columnsOf(cells, headings), cells }),
      ),
    )
    .filter(({ columns }) => columns.some(([field]) => needed.includes(field)))
    .sort(
      (a, b) =>
        b.columns.length - a.columns.length || a.top - b.top || b.cells.length - a.cells.length,
    );
  if (best) return best;
  const names = needed.map((field) => `"${String(headings[field][0])}"`).join(' or ');
  throw new Refusal('no_headings', `No row near the top has the heading ${names}.`);
}

/** Reads a CSV file as a spreadsheet saved it. */
export function readSheet<Field extends string>(
  bytes: Uint8Array,
  headings: Headings<Field>,
  needed: readonly Field[],
): Sheet<Field> {
  const whole = textOf(bytes);
  if (whole.includes('\0')) {
    throw new Refusal('not_csv', 'This is a workbook or another binary file. Save it as CSV.');
  }
  const separator = SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(SEPARATOR_LINE, '').replace(/\r+\n|\r/g, '\n');
  const separators = separator ? [separator] : SEPARATORS;
  const { delimiter, top, columns } = locate(text, separators, headings, needed);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors[0]) {
    throw new Refusal('open_quote', `Row ${(errors[0].row ?? 0) + 1} has a stray quotation mark.`);
  }

  const titles = (data[top] ?? []).map(cleaned);
  const slugs = titles.map(slugOf);
  const twice = columns.find(([, at]) => slugs.lastIndexOf(slugs[at] ?? '') !== at);
  if (twice) {
    throw new Refusal('repeated_heading', `Two columns are headed "${String(titles[twice[1]])}".`);
  }
  const known = new Set(Object.values<readonly string[]>(headings).flat().map(slugOf));
  const isHeadings = (cells: string[]): boolean =>
    columns.every(([, at]) => known.has(slugOf(cells[at] ?? '')));
  const filled = data
    .map((cells, index) => ({ row: index + 1, cells: cells.map(cleaned) }))
    .filter(({ row, cells }) => row > top + 1 && cells.some(Boolean) && !isHeadings(cells));
  if (TOTAL.test(slugOf(filled.at(-1)?.cells.join(' ') ?? ''))) filled.pop();

  return {
    ignored: titles.filter((title, at) => title && !columns.some(([, used]) => used === at)),
    rows: filled.map(({ row, cells }) => ({
      row,
      cells: Object.fromEntries(
        columns.filter(([, at]) => cells[at]).map(([field, at]) => [field, cells[at]]),
      ) as SheetRow<Field>['cells'],
      isRagged: cells.slice(titles.length).some(Boolean),
    })),
  };
}
