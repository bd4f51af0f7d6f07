import { collection, record, type Collection } from '../platform/storage/records.ts';

export interface Head {
  /** How many changes the player has had. It orders the views that a client gets by two routes. */
  revision: number;
  journalLength: number;
  /** When the last change was, other than at one of the room's own deadlines. */
  at?: number;
  erasedAt?: number;
}

export interface JournalEntry {
  at: number;
  slice: string;
  data: unknown;
}

export const HEAD = record<Head>('head');

/** Commands that were carried out, by idempotency key. */
export const COMMANDS = collection<{ fingerprint: string; at: number; result: unknown }>('command');

/** What each slice remembers about one topic, such as a match, by the slice's name. */
export const NOTES = collection<Record<string, unknown>>('note');

/** The history that slices keep outside their own record: consents, payments, redemptions. */
export const JOURNAL = collection<JournalEntry>('journal');

/** One slice's part of it. */
export const journalOf = (slice: string): Collection<JournalEntry> =>
  collection(`journal:${slice}`);
