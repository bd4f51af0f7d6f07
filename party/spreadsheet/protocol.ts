import { z } from 'zod';
import { Refusal } from '../platform/refusal.ts';
import type { Rows } from '../platform/storage/listing.ts';
import { csvOf, type Cell } from './csv.ts';

export { csvOf, type Cell };
export { inBrasilia, readDay } from './rules/date.ts';
export { readSheet, type Headings, type SheetRow } from './sheet.ts';

const MAX_EXPORTED_ROWS = 50_000;

export const exportQuerySchema = z.object({
  lang: z.enum(['pt-BR', 'en']).default('pt-BR').describe('The language of the headings'),
});

export type Language = z.infer<typeof exportQuerySchema>['lang'];

/** A heading in Portuguese and in English, and what goes under it. */
export type Column<Row> = readonly [portuguese: string, english: string, cell: (row: Row) => Cell];

export function tableOf<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  language: Language = 'pt-BR',
): Cell[][] {
  const headings = columns.map(([portuguese, english]) =>
    language === 'en' ? english : portuguese,
  );
  return [headings, ...rows.map((row) => columns.map(([, , cell]) => cell(row)))];
}

/** A download named `<name>.csv`, in which no cell runs as a formula. */
export const csvResponse = (name: string, rows: readonly (readonly Cell[])[]): Response =>
  new Response(csvOf(rows), {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name.replace(/[^\w.-]/g, '-')}.csv"`,
    },
  });

/** Every row of a paged list. One that is too long is refused, never cut short. */
export async function everyRow<Row>(
  page: (request: { limit: number; after?: string }) => Promise<Rows<Row>>,
): Promise<Row[]> {
  const all: Row[] = [];
  let after: string | undefined;
  do {
    if (all.length >= MAX_EXPORTED_ROWS) {
      throw new Refusal('too_large', `An export has at most ${MAX_EXPORTED_ROWS} rows. Filter it.`);
    }
    const { rows, next } = await page({ limit: 100, after });
    all.push(...rows);
    after = next;
  } while (after !== undefined);
  return all;
}
