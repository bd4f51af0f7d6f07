import { laneOf } from '../../platform/rules/lanes.ts';

// A rank needs every score in one room, so a busy board cannot be split. Its letters can: relays
// gather them, and the board hears a batch at a time.

/** A score changes up to 13 keys of the tallest ranking, and a write takes 128. */
export const BATCH = 8;

/** Where a player's letters to a board go. It is always the same room, so they stay in order. */
export const doorOf = (board: string, playerId: string, lanes: number): string =>
  lanes === 1 ? board : `${board}-relay-${laneOf(playerId, lanes)}`;

/** The board that a room gathers for, if it is a relay. */
export const boardBehind = (room: string): string | undefined => /^(.+)-relay-\d+$/.exec(room)?.[1];
