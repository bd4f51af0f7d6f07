import { auditMail, type Author } from '../audit/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { digest } from '../platform/rules/digest.ts';
import { collection } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { planCodes, planItems, type Plan, type Step } from './import-plan.ts';
import type { ImportCall, ImportedRow, ImportReport } from './protocol.ts';
import { merge } from './rules/import.ts';
import { MAX_LISTED, Stockroom } from './stockroom.ts';

export const IMPORT_DEADLINE = 'import';

/** A step takes up to three of a write's keys. */
const STEPS_PER_WRITE = 30;
const STEPS_PER_PAGE = 2 * STEPS_PER_WRITE;
/** The request that began an import sees it through. If it dies, the room does. */
const TAKEOVER_MS = 5000;
const SHOWN_ROWS = 50;
const SHOWN_FLAWS = 200;

const PENDING = collection<{ steps: Step[]; by: Author }>('importing');
const IMPORTED = collection<true>('imported');

/**
 * A file is more than one write can apply, but not more than one can hold. So its steps are put
 * aside whole, and then carried out a few at a time: no crash leaves half of a file for good.
 */
export class Importer {
  readonly #stockroom: Stockroom;

  constructor(
    private readonly tx: Transaction,
    private readonly partner: string,
  ) {
    this.#stockroom = new Stockroom(tx);
  }

  /** Without an author it is a preview, and stores nothing. */
  async begin({ file, flaws: unread, ignored, skipFlawed, by }: ImportCall): Promise<ImportReport> {
    const { tx } = this;
    if (tx.deadline(IMPORT_DEADLINE) !== undefined) {
      throw new Refusal('import_running', 'Another file is being imported. Try again shortly.');
    }
    // A file is the same when it is saved again with its rows in other places.
    const contents = file.rows.map((row) => JSON.stringify({ ...row, row: 0 })).sort();
    const imported = IMPORTED.at(digest(contents.join()));
    const isRepeat = (await tx.get(imported)) ?? false;
    const plan =
      file.kind === 'codes'
        ? await planCodes(this.#stockroom, file.rows, tx.now)
        : await planItems(this.#stockroom, file.rows, isRepeat);
    const flaws = [...unread, ...plan.flaws].sort((a, b) => a.row - b.row);
    const count = (effect: ImportedRow['effect']): number =>
      plan.rows.filter((row) => row.effect === effect).length;
    const counts = {
      added: count('added'),
      changed: count('changed'),
      unchanged: count('unchanged'),
      flawed: new Set(flaws.map(({ row }) => row)).size,
    };
    if (by && flaws[0] && !skipFlawed) {
      const first = `The first is row ${flaws[0].row}: ${flaws[0].code}.`;
      throw new Refusal('flawed_rows', `${counts.flawed} rows cannot be imported. ${first}`);
    }
    if (by && file.kind === 'items') tx.put(imported, true);
    if (by && plan.steps.length > 0) {
      this.#putAside(plan, by);
      const items = [...new Set(plan.rows.map(({ item }) => item))].slice(0, MAX_LISTED);
      const change = { action: 'catalogue.import', target: file.kind, before: null };
      tx.mail(auditMail(this.partner, tx.now, by, { ...change, after: { ...counts, items } }));
    }
    return {
      ...counts,
      ignored,
      rows: plan.rows.slice(0, SHOWN_ROWS),
      flaws: flaws.slice(0, SHOWN_FLAWS),
    };
  }

  /** Carries out a few steps, and says whether any are left. */
  async proceed(): Promise<boolean> {
    const { tx } = this;
    const { items, next } = await tx.list(PENDING, { limit: 1 });
    const [page] = items;
    if (!page) return false;
    const { steps, by } = page.value;
    const left = steps.splice(STEPS_PER_WRITE);
    for (const step of steps) await this.#take(step, by);
    if (left.length > 0) tx.put(PENDING.at(page.id), { steps: left, by });
    else tx.delete(PENDING.at(page.id));
    const isUnfinished = left.length > 0 || next !== undefined;
    if (!isUnfinished) tx.setDeadline(IMPORT_DEADLINE, undefined);
    return isUnfinished;
  }

  #putAside({ steps }: Plan, by: Author): void {
    for (let at = 0; at < steps.length; at += STEPS_PER_PAGE) {
      this.tx.put(PENDING.at(at), { steps: steps.slice(at, at + STEPS_PER_PAGE), by });
    }
    this.tx.setDeadline(IMPORT_DEADLINE, this.tx.now + TAKEOVER_MS);
  }

  async #take(step: Step, by: Author): Promise<void> {
    const stockroom = this.#stockroom;
    if ('code' in step) {
      await stockroom.addCodes(step.item, [step]);
      return;
    }
    const before = await stockroom.find(step.id);
    const merged = merge(step.id, before, step);
    // Someone may have edited the catalogue since the plan was made.
    if ('code' in merged) return;
    const listed = merged.listed && (await stockroom.hasPlaceFor(step.id));
    const after = await stockroom.put(step.id, { ...merged, listed });
    const change = { action: 'catalogue.item', target: step.id, before, after };
    this.tx.mail(auditMail(this.partner, this.tx.now, by, change));
  }
}
