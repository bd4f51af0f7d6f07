import { DAY_MS, MINUTE_MS } from './rules/time.ts';
import { collection } from './storage/records.ts';
import type { Transaction } from './transaction.ts';

/** When each letter that this room received was handled. A key begins with when it was posted. */
export const RECEIVED = collection<number>('received');

/** A sender repeats a letter for a minute at most, unless the server is down or it is stuck. */
export const RECEIPT_KEPT_MS = 30 * DAY_MS;
/** A server that comes back from a long sleep, or an old backup, first repeats what it had in hand. */
export const SETTLING_MS = 10 * MINUTE_MS;
/** A room looks for old receipts once in this many letters, and drops twice as many. */
export const LETTERS_PER_PRUNING = 32;

export async function pruneReceipts(tx: Transaction, startedAt: number): Promise<void> {
  if (tx.now - startedAt < SETTLING_MS) return;
  const isOld = ({ value }: { value: number }): boolean => tx.now - value >= RECEIPT_KEPT_MS;
  if (!(await tx.list(RECEIVED, { limit: 1 })).items.some(isOld)) return;
  const { items } = await tx.list(RECEIVED, { limit: 2 * LETTERS_PER_PRUNING });
  for (const { id } of items.filter(isOld)) tx.delete(RECEIVED.at(id));
}
