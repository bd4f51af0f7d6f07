import { isMonthFirst, isReversible, readDeadline } from '../../spreadsheet/rules/date.ts';
import { readCentavos, readCount } from '../../spreadsheet/rules/number.ts';
import { readFlag, slugOf } from '../../spreadsheet/rules/words.ts';
import type { SheetRow } from '../../spreadsheet/protocol.ts';
import type { CodeRow, Field, Flaw, FlawCode, ItemRow } from './import.ts';
import { ITEM_LIMITS, type ItemKind } from './item.ts';

type Reader<Value> = (text: string) => Value | undefined;

export interface Reading<Row> {
  rows: Row[];
  flaws: Flaw[];
}

/** Reads the cells of one row, and notes each that it cannot. */
class Cells {
  readonly flaws: Flaw[] = [];

  constructor(private readonly source: SheetRow<Field>) {
    if (source.isRagged) this.flaws.push({ row: source.row, code: 'ragged' });
  }

  reject(field: Field, code: FlawCode): void {
    const { row, cells } = this.source;
    this.flaws.push({ row, code, field, text: cells[field]?.slice(0, 60).replace(/\p{Cs}/u, '') });
  }

  read<Value>(field: Field, reader: Reader<Value>, otherwise: FlawCode): Value | undefined {
    const text = this.source.cells[field];
    const value = text === undefined ? undefined : reader(text);
    if (text !== undefined && value === undefined) this.reject(field, otherwise);
    return value;
  }

  text(field: Field, length: number): string | undefined {
    return this.read(field, (text) => (text.length <= length ? text : undefined), 'too_long');
  }
}

function readEach<Row>(
  sheet: readonly SheetRow<Field>[],
  read: (cells: Cells, source: SheetRow<Field>) => Row,
): Reading<Row> {
  const reading: Reading<Row> = { rows: [], flaws: [] };
  for (const source of sheet) {
    const cells = new Cells(source);
    const row = read(cells, source);
    if (cells.flaws.length === 0) reading.rows.push(row);
    reading.flaws.push(...cells.flaws);
  }
  return reading;
}

const between =
  (least: number, most: number, reader: Reader<number>): Reader<number> =>
  (text) => {
    const amount = reader(text);
    return amount !== undefined && amount >= least && amount <= most ? amount : undefined;
  };

const readValue = between(1, ITEM_LIMITS.centavos, readCentavos);
const readStock = between(0, ITEM_LIMITS.stock, readCount);
const readPrice = between(1, ITEM_LIMITS.price, (text) => readCount(text.replace(/\$?vira/i, '')));

function readKind(text: string): ItemKind | undefined {
  const word = slugOf(text);
  if (/^(vale|gift|cartao|voucher|cupom)/.test(word)) return 'gift-card';
  return /^(loyalty|fidelidade|brinde|premio|recompensa)/.test(word) ? 'loyalty' : undefined;
}

function readId(text: string): string | undefined {
  const id = text.toLowerCase();
  return [id, slugOf(id)].find((it) => ITEM_LIMITS.id.test(it));
}

export const readItems = (sheet: readonly SheetRow<Field>[]): Reading<ItemRow> =>
  readEach(sheet, (cells, { row, cells: { price = '' } }) => ({
    row,
    id: cells.read('id', readId, 'bad_id'),
    kind: cells.read('kind', readKind, 'bad_kind'),
    name: cells.text('name', ITEM_LIMITS.name),
    nameEn: cells.text('nameEn', ITEM_LIMITS.name),
    description: cells.text('description', ITEM_LIMITS.description),
    descriptionEn: cells.text('descriptionEn', ITEM_LIMITS.description),
    price: cells.read('price', readPrice, /R\$/i.test(price) ? 'price_in_reais' : 'bad_price'),
    value: cells.read('value', readValue, 'bad_value'),
    stock: cells.read('stock', readStock, 'bad_stock'),
    listed: cells.read('listed', readFlag, 'bad_flag'),
    sample: cells.read('sample', readFlag, 'bad_flag'),
  }));

/** What a spreadsheet leaves of a code that it took for a number, or for a formula. */
const MANGLED = /^(\d+([.,]\d+)?E\+\d+|\d[.,]\d+E\d+|\d+[.,]0+|#+|#[A-Z/0]+[!?]|#N\/[AD])$/i;
/** A note under the table, or a placeholder, must not be given to a player as a code. */
const isProse = (text: string): boolean =>
  /\p{Cc}|^[^\p{L}\d]+$|^(n\/[ad]|null)$/iu.test(text) ||
  (/\s/.test(text) && /\p{Ll}{2}/u.test(text));

/** A spreadsheet keeps 15 digits of a number. One code may end in zeros, but not every one. */
function roundedAmong(codes: readonly string[]): Set<string> {
  const long = codes.filter((code) => /^[1-9]\d{15,}$/.test(code));
  const isRounded = long.length >= 3 && long.every((code) => /^\d{15}0+$/.test(code));
  return new Set(isRounded ? long : []);
}

/** `item` is for the rows that name none. */
export function readCodes(sheet: readonly SheetRow<Field>[], item = ''): Reading<CodeRow> {
  const rounded = roundedAmong(sheet.map(({ cells }) => cells.code ?? ''));
  // One American date puts in doubt every other that could be read both ways.
  const isAmerican = sheet.some(({ cells }) => isMonthFirst(cells.expiry ?? ''));
  return readEach(sheet, (cells, { row, cells: { code = '', expiry = '', ...rest } }) => {
    if (!code) cells.reject('code', 'missing');
    else if (MANGLED.test(code) || rounded.has(code)) cells.reject('code', 'mangled_code');
    else if (isProse(code)) cells.reject('code', 'bad_code');
    if (!rest.item && !item) cells.reject('item', 'missing');
    const isDoubtful = isMonthFirst(expiry) || (isAmerican && isReversible(expiry));
    if (isDoubtful) cells.reject('expiry', 'month_first');
    return {
      row,
      item: cells.text('item', ITEM_LIMITS.description) ?? item,
      code: cells.text('code', ITEM_LIMITS.code) ?? '',
      expiresAt: isDoubtful ? undefined : cells.read('expiry', readDeadline, 'bad_date'),
      value: cells.read('value', readValue, 'bad_value'),
    };
  });
}
