import { OUTBOX_DEADLINE } from './agenda.ts';
import type { Transaction } from './transaction.ts';

/** The deadline at which a room that is of no more use deletes itself. */
export const FORGET = 'forget';

/** Handles `FORGET`. A letter that is still in the outbox puts it off until after its next try. */
export function forget(tx: Transaction): void {
  if (tx.vanish()) return;
  tx.setDeadline(FORGET, Math.max(tx.now, tx.deadline(OUTBOX_DEADLINE) ?? 0) + 1000);
}
