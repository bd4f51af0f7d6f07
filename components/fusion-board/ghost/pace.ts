/** A run's score after each of its moves. */
export type Scores = readonly number[];

/** What one move gave each side. A rival whose run had ended by then has nothing. */
export interface Split {
  move: number;
  yours: number;
  theirs?: number;
}

/** The lead at which the bar is half full, which is about one good move. */
const HALF_FULL = 800;

/** A run that ended early keeps its last score. */
export const scoreAfter = (scores: Scores, moves: number): number =>
  scores[Math.min(moves, scores.length) - 1] ?? 0;

/**
 * Each of your moves beside the rival's move of the same number, newest first.
 * @param seen Your score by the number of moves made. A reload leaves a hole in it.
 */
export function splitsOf(seen: ReadonlyMap<number, number>, rival: Scores): Split[] {
  const splits = [...seen].flatMap(([move, score]) => {
    const before = move === 1 ? 0 : seen.get(move - 1);
    if (before === undefined) return [];
    const theirs = scoreAfter(rival, move) - scoreAfter(rival, move - 1);
    return { move, yours: score - before, theirs: move > rival.length ? undefined : theirs };
  });
  return splits.sort((a, b) => b.move - a.move);
}

/** From -1 to 1. A small lead is easy to see, and no lead runs off the bar. */
export const leanOf = (delta: number): number => delta / (Math.abs(delta) + HALF_FULL);
