import type { MatchSettled } from '../settled.ts';

/** A result that goes on the record. `quit` is a loss by resignation or forfeit. */
export type Finish = Exclude<MatchSettled['result'], 'void'>;

export interface MatchRecord {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly goalsFor: number;
  readonly goalsAgainst: number;
  /** Wins in a row, up to the last match. */
  readonly streak: number;
  readonly bestStreak: number;
}

export const EMPTY_RECORD: MatchRecord = {
  wins: 0,
  losses: 0,
  draws: 0,
  goalsFor: 0,
  goalsAgainst: 0,
  streak: 0,
  bestStreak: 0,
};

export const matchesIn = ({ wins, losses, draws }: MatchRecord): number => wins + losses + draws;

const COLUMN = { win: 'wins', loss: 'losses', quit: 'losses', draw: 'draws' } as const;

export function recorded(
  record: MatchRecord,
  finish: Finish,
  { you, opponent }: MatchSettled['score'],
): MatchRecord {
  const streak = finish === 'win' ? record.streak + 1 : 0;
  return {
    ...record,
    [COLUMN[finish]]: record[COLUMN[finish]] + 1,
    goalsFor: record.goalsFor + you,
    goalsAgainst: record.goalsAgainst + opponent,
    streak,
    bestStreak: Math.max(record.bestStreak, streak),
  };
}

/**
 * Swaps what one match added, from `was` to `is`, under the matches that have come since. Those
 * have made the streaks their own.
 */
export function amended(record: MatchRecord, was: MatchRecord, is: MatchRecord): MatchRecord {
  const sums = ['wins', 'losses', 'draws', 'goalsFor', 'goalsAgainst'] as const;
  const changed = sums.map((sum): [string, number] => [sum, record[sum] + is[sum] - was[sum]]);
  return { ...record, ...Object.fromEntries(changed) };
}
