import { MINUTE_MS } from './rules/time.ts';
import type { Transaction } from './transaction.ts';

/** The deadline at which a room that is of no more use deletes itself. */
export const FORGET = 'forget';

/** Handles `FORGET`. A letter that is still in the outbox puts it off. */
export function forget(tx: Transaction): void {
  if (!tx.vanish()) tx.setDeadline(FORGET, tx.now + MINUTE_MS);
}
