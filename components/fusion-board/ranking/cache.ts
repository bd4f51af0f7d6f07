import type { Leaderboard } from '../../../party/seasons/rules/leaderboard.ts';
import { leaderboardCacheKey } from '../../account/leaderboard-cache.ts';
import { BOOT_VERSION } from '../boot/version.ts';
import type { Game } from '../game.ts';

/** A board, and when the server gave it. */
export interface Snapshot {
  board: Leaderboard;
  at: number;
}

const keyOf = ({ game }: Game): string => leaderboardCacheKey(game.client);

/** Another player's copy has the wrong row marked, and another version's may have another shape. */
const stampOf = ({ me }: Game): string => `${BOOT_VERSION} ${me?.playerId}`;

export function writeCache(game: Game, snapshot: Snapshot): void {
  const text = JSON.stringify({ ...snapshot, stamp: stampOf(game) });
  game.game.client.transport.store.set(keyOf(game), text);
}

/** The last board that this device saw, if it is this player's and its season is still on. */
export function readCache(game: Game): Snapshot | undefined {
  const text = game.game.client.transport.store.get(keyOf(game));
  try {
    const { stamp, ...snapshot } = JSON.parse(text ?? '{}') as Snapshot & { stamp?: string };
    const isUsable = stamp === stampOf(game) && game.now() < snapshot.board.season.endsAt;
    return isUsable ? snapshot : undefined;
  } catch {
    return undefined;
  }
}
