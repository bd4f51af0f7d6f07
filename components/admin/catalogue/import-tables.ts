import { html, nothing } from 'lit';
import type { ImportedRow, ImportReport } from '../../../party/catalogue/protocol.ts';
import type { Flaw, ImportKind } from '../../../party/catalogue/rules/import.ts';
import { wordsOf } from '../../../party/catalogue/rules/item.ts';
import { badge, table, type AdminPage, type Column } from '../kit/index.ts';
import type { ImportStrings } from './import-strings.ts';

const TONES = { added: 'good', changed: 'info', unchanged: 'plain' } as const;

/** What is wrong with a file, and then how the rest of it was read. */
export function importTables(
  { t, format, language }: AdminPage<ImportStrings>,
  kind: ImportKind,
  report: ImportReport,
): unknown {
  const { flaws, rows, flawed, added, changed, unchanged } = report;
  const place = {
    label: t.row,
    cell: ({ row }: { row: number }) => html`<strong class="nowrap">${t.row} ${row}</strong>`,
  };
  const section = <Row extends { row: number }>(
    title: string,
    columns: Column<Row>[],
    shown: Row[],
    total: number,
  ): unknown => {
    const count = new Set(shown.map(({ row }) => row)).size;
    if (count === 0) return nothing;
    return html`<h2>${title}</h2>
      <div class="list">${table([place, ...columns], shown)}</div>
      ${count < total ? html`<small class="muted">${t.first(count)}</small>` : nothing}`;
  };

  const flawColumns: Column<Flaw>[] = [
    {
      label: t.cell,
      cell: ({ field, text }) =>
        html`${field && t.fields[field]} ${text ? html`<code>${text}</code>` : nothing}`,
    },
    { label: t.problem, cell: ({ code }) => t.flaws[code] },
  ];
  const own: Record<ImportKind, Column<ImportedRow>[]> = {
    items: [
      { label: t.fields.price, isNumeric: true, cell: ({ price = 0 }) => format.vira(price) },
      { label: t.fields.stock, isNumeric: true, cell: ({ stock = 0 }) => format.number(stock) },
    ],
    codes: [
      { label: t.fields.code, cell: ({ code }) => html`<code>${code}</code>` },
      {
        label: t.fields.expiry,
        cell: ({ expiresAt }) => (expiresAt ? format.date(expiresAt - 1) : t.never),
      },
    ],
  };
  const rowColumns: Column<ImportedRow>[] = [
    { label: t.fields.item, cell: ({ name, item }) => (name ? wordsOf(name, language) : item) },
    ...own[kind],
    {
      label: t.fields.value,
      isNumeric: true,
      cell: ({ value }) => (value ? format.reais(value) : '–'),
    },
    { label: t.effect, cell: ({ effect }) => badge(t.effects[effect], TONES[effect]) },
  ];
  return html`${section(t.flawsTitle, flawColumns, flaws, flawed)}
  ${section(t.previewTitle, rowColumns, rows, added + changed + unchanged)}`;
}
