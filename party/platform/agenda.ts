import { record } from './storage/records.ts';

/** The room base's own record. It is written only when a deadline or the outbox changes. */
export interface Agenda {
  /** An alarm can wake a room on a host that does not say which room it is. */
  room: string;
  /** The server process that last wrote this. */
  boot: string;
  /** How many times in a row a new process met the first deadline on time. */
  doubts?: number;
  /** Instants by name. They share the host's one alarm. */
  deadlines: Record<string, number>;
  /** How many letters the outbox has ever taken. */
  posted: number;
}

export const AGENDA = record<Agenda>('agenda');

/** The deadline that retries the outbox. It is set for as long as a letter is waiting. */
export const OUTBOX_DEADLINE = 'outbox';

export function earliest({ deadlines }: Agenda): { name: string; at: number } | undefined {
  const [first] = Object.entries(deadlines).sort(([, a], [, b]) => a - b);
  return first && { name: first[0], at: first[1] };
}
