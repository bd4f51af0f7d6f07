/** An alarm that rings later than this shows that the host was down. */
const ON_TIME_MS = 5000;

export const MOST_DOUBTS = 3;

/**
 * A cloud may start a new process for each alarm of an empty room, which looks like a restart. If
 * each one renewed the room's deadlines, they would never come. So those that ring on time are
 * counted, and only the first few in a row are believed.
 */
export function doubtsAfter(doubts: number, dueAt: number, now: number): number {
  return dueAt <= now && now < dueAt + ON_TIME_MS ? doubts + 1 : 0;
}
