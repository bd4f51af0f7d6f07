import type { Typed } from './protocol.ts';
import { collection } from './storage/records.ts';
import type { Address } from './tokens.ts';

export interface Letter extends Address {
  key: string;
  call: Typed;
}

export const FIRST_RETRY_MS = 2000;

/** Letters not yet delivered, in the order they were posted. */
export const OUTBOX = collection<Letter>('outbox');

/** Letters that their receiver refused. Trying again cannot help, and dropping them would hide it. */
export const RETURNED = collection<Letter & { code: string; at: number }>('returned');
