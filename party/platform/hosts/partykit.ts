import type { Host, Parties } from '../host.ts';

let lastSeen: Parties | undefined;

/**
 * PartyKit's `context.parties` throws during an alarm, and for good in a room that an alarm woke.
 * It is one object for the whole process, so the copy that another room saw serves as well.
 */
export function partiesOf(host: Host): Parties | undefined {
  try {
    return (lastSeen = host.context.parties);
  } catch {
    return lastSeen;
  }
}
