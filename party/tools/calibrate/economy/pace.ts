import { MINUTE_MS } from '../../../platform/rules/time.ts';

export const DAYS = 60;

/** How long things take a person. These are assumptions, not measurements. */
export const PACE = {
  /** One sitting a day. A stage that is begun within it is played to its end. */
  sittingMs: 20 * MINUTE_MS,
  /** Finding a swap, making it, and watching its cascade. */
  moveMs: 4000,
  /** A stage's card before it, and its result after. */
  stageMs: 20_000,
  /** A claim, a hatching or an evolution, with the way to its screen. */
  choreMs: 8000,
  /** How often a player with no energy looks again. */
  idleMs: 30_000,
};
