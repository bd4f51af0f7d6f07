import { DAY_MS } from './time.ts';

/** How long things are kept, in milliseconds. docs/backup.md has the same table. */
export const KEPT = {
  /** From its end. */
  run: 30 * DAY_MS,
  /** From its close. Its scores win a season's prizes, so its logs outlast the season. */
  challenge: 90 * DAY_MS,
  /** A spent invite, a day's draw, and a room that a letter found empty. */
  scrap: 7 * DAY_MS,
  /** A player's own idempotency key, at least. */
  key: 30 * DAY_MS,
  /** A guest who has nothing that a newcomer is not given, from their last act. */
  visitor: 30 * DAY_MS,
};
