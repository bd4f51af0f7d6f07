import type { Item, ItemKind } from './item.ts';

/** A file is put aside in one write before any of it takes effect, which bounds its size. */
export const MAX_IMPORTED_ROWS = 5000;
export const MAX_FILE_BYTES = 2_000_000;

export const IMPORT_KINDS = ['items', 'codes'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const FLAWS = [
  'missing',
  'too_long',
  'ragged',
  'bad_id',
  'bad_kind',
  'bad_price',
  'price_in_reais',
  'bad_value',
  'bad_stock',
  'bad_flag',
  'bad_code',
  'mangled_code',
  'bad_date',
  'month_first',
  'expired',
  'repeated_item',
  'unknown_item',
  'wrong_kind',
  'value_differs',
  'catalogue_full',
] as const;
export type FlawCode = (typeof FLAWS)[number];

export const FIELDS = [
  ...(['id', 'kind', 'name', 'nameEn', 'description', 'descriptionEn', 'price', 'value'] as const),
  ...(['stock', 'listed', 'sample', 'item', 'code', 'expiry'] as const),
];
export type Field = (typeof FIELDS)[number];

/** What is wrong with one row of a file. */
export interface Flaw {
  row: number;
  code: FlawCode;
  field?: Field;
  /** The cell as it was read. */
  text?: string;
}

/** A row of an items file. What it leaves out stays as it is. */
export interface ItemRow {
  row: number;
  id?: string;
  kind?: ItemKind;
  name?: string;
  nameEn?: string;
  description?: string;
  descriptionEn?: string;
  price?: number;
  value?: number;
  stock?: number;
  listed?: boolean;
  sample?: boolean;
}

export interface Code {
  code: string;
  /** The first instant at which it is worth nothing. */
  expiresAt?: number;
}

/** What two spellings of one code have in common. Issuers ignore letter case and separators. */
export const essenceOf = (code: string): string => code.toUpperCase().replace(/[\s.\p{Pd}]/gu, '');

export interface CodeRow extends Code {
  row: number;
  /** An item's id or name. */
  item: string;
  value?: number;
}

export type ManagedItem = Item & {
  listed: boolean;
  /** How many of its codes ran out of time while in stock. */
  expired?: number;
};

const labelOf = (portuguese?: string, en?: string): Item['name'] | undefined =>
  portuguese === undefined ? undefined : { 'pt-BR': portuguese, en };

/** The item as a row would leave it, or why the row cannot apply. */
export function merge(
  id: string,
  before: ManagedItem | undefined,
  it: ItemRow,
): ManagedItem | Flaw {
  const { row } = it;
  const kind = it.kind ?? before?.kind ?? (it.stock === undefined ? 'gift-card' : 'loyalty');
  const name = labelOf(it.name ?? before?.name['pt-BR'], it.nameEn ?? before?.name.en);
  const description = labelOf(
    it.description ?? before?.description?.['pt-BR'] ?? it.descriptionEn,
    it.descriptionEn ?? before?.description?.en,
  );
  const price = it.price ?? before?.price;
  if (!name) return { row, code: 'missing', field: 'name' };
  if (!price) return { row, code: 'missing', field: 'price' };
  if (before && before.kind !== kind) return { row, code: 'wrong_kind', field: 'kind', text: id };
  return {
    ...before,
    ...{ id, kind, name, description, price },
    value: it.value ?? before?.value,
    stock: (kind === 'loyalty' ? it.stock : undefined) ?? before?.stock ?? 0,
    listed: it.listed ?? before?.listed ?? true,
    sample: it.sample ?? before?.sample ?? false,
  };
}
