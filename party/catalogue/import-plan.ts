import canonicalize from 'canonicalize';
import type { ImportedRow } from './protocol.ts';
import {
  essenceOf,
  merge,
  type Code,
  type CodeRow,
  type Flaw,
  type FlawCode,
  type ItemRow,
  type ManagedItem,
} from './rules/import.ts';
import type { Item } from './rules/item.ts';
import { finderIn } from './rules/item-id.ts';
import { MAX_LISTED, type Stockroom } from './stockroom.ts';

/** One change that an import will make. */
export type Step = (ItemRow & { id: string }) | (Code & { item: string });

/** What a file would do to the catalogue as it is now. */
export interface Plan {
  steps: Step[];
  rows: ImportedRow[];
  flaws: Flaw[];
}

const shown = ({ name, price, value, stock }: ManagedItem): Partial<ImportedRow> => ({
  name,
  price,
  value,
  stock,
});

/** A file that `isRepeat` must not put back the stock that players have taken since. */
export async function planItems(
  stockroom: Stockroom,
  rows: readonly ItemRow[],
  isRepeat: boolean,
): Promise<Plan> {
  const plan: Plan = { steps: [], rows: [], flaws: [] };
  const shelf = await stockroom.shelf();
  const idNamed = finderIn(shelf);
  const seen = new Set<string>();
  let listed = shelf.length;
  for (const read of rows) {
    const { row } = read;
    const id = read.id ?? idNamed(read.name ?? '');
    const before = await stockroom.find(id);
    const it = isRepeat && before ? { ...read, stock: undefined } : read;
    const after = merge(id, before, it);
    if ('code' in after) {
      plan.flaws.push(after);
      continue;
    }
    const growth = Number(after.listed) - Number(before?.listed ?? false);
    let code: FlawCode | undefined;
    if (!id) code = 'bad_id';
    else if (seen.has(id)) code = 'repeated_item';
    else if (listed + growth > MAX_LISTED) code = 'catalogue_full';
    if (code) {
      plan.flaws.push({ row, code, text: id || it.name });
      continue;
    }
    seen.add(id);
    listed += growth;
    const isSame = before && canonicalize(before) === canonicalize(after);
    const effect = isSame ? 'unchanged' : before ? 'changed' : 'added';
    if (!isSame) plan.steps.push({ ...it, id });
    plan.rows.push({ row, effect, item: id, ...shown(after) });
  }
  return plan;
}

function flawIn(it: CodeRow, item: Item | undefined): Flaw | undefined {
  const about = { row: it.row, field: 'item', text: it.item } as const;
  if (!item) return { ...about, code: 'unknown_item' };
  if (item.kind !== 'gift-card') return { ...about, code: 'wrong_kind' };
  const isOtherValue = it.value && item.value && it.value !== item.value;
  return isOtherValue ? { row: it.row, field: 'value', code: 'value_differs' } : undefined;
}

export async function planCodes(
  stockroom: Stockroom,
  rows: readonly CodeRow[],
  now: number,
): Promise<Plan> {
  const plan: Plan = { steps: [], rows: [], flaws: [] };
  const idNamed = finderIn(await stockroom.shelf());
  const items = new Map<string, Item | undefined>();
  const seen = new Set<string>();
  for (const it of rows) {
    const { row, code, expiresAt, value } = it;
    if (!items.has(it.item)) {
      items.set(
        it.item,
        (await stockroom.find(it.item)) ?? (await stockroom.find(idNamed(it.item))),
      );
    }
    const item = items.get(it.item);
    const isKnown = seen.has(essenceOf(code)) || (await stockroom.knows(code));
    const isExpired = !isKnown && (expiresAt ?? Infinity) <= now;
    const flaw = isExpired
      ? ({ row, code: 'expired', field: 'expiry' } as const)
      : flawIn(it, item);
    if (flaw) plan.flaws.push(flaw);
    if (flaw || !item) continue;
    seen.add(essenceOf(code));
    if (!isKnown) plan.steps.push({ item: item.id, code, expiresAt });
    const effect = isKnown ? 'unchanged' : 'added';
    plan.rows.push({ row, effect, item: item.id, name: item.name, code, expiresAt, value });
  }
  return plan;
}
