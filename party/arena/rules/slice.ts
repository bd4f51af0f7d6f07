import { ok, refuse } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import type { ArenaConfig } from './config.ts';

export interface ArenaSummary {
  /** The match that this player is in, so that a reload or another device returns to it. */
  liveMatch: string | null;
}

interface ArenaState extends ArenaSummary {
  /** A seat and a settlement come from different rooms, so the seat may be the one that is late. */
  lastSettled: readonly string[];
}

export interface ArenaLetter {
  type: 'arena.seat' | 'arena.settle';
  matchId: string;
}

const SETTLED_KEPT = 8;

/** The arena's share of a player. Every lobby asks here, which keeps a player to one live match. */
export const arenaSlice: Slice<ArenaState, ArenaLetter, ArenaSummary, ArenaConfig> = {
  initial: { liveMatch: null, lastSettled: [] },

  apply(state, { type, matchId }) {
    if (state.lastSettled.includes(matchId)) return ok({ state });
    if (type === 'arena.settle') {
      const liveMatch = state.liveMatch === matchId ? null : state.liveMatch;
      const lastSettled = [matchId, ...state.lastSettled].slice(0, SETTLED_KEPT);
      return ok({ state: { liveMatch, lastSettled } });
    }
    if (state.liveMatch !== null && state.liveMatch !== matchId) {
      return refuse('already_playing', 'This player is in another match.');
    }
    return ok({ state: { ...state, liveMatch: matchId } });
  },

  view: ({ liveMatch }) => ({ liveMatch }),
};
