/** A run's score after each of its moves. */
export type Scores = readonly number[];

/** What one move gave each side. */
export interface Split {
  move: number;
  yours: number;
  theirs: number;
}

/** The lead at which the bar is half full, which is about one good move. */
const HALF_FULL = 800;

export const scoreAfter = (scores: Scores, moves: number): number => scores[moves - 1] ?? 0;

const pointsOf = (scores: Scores, move: number): number =>
  scoreAfter(scores, move) - scoreAfter(scores, move - 1);

/** Each of your moves beside the ghost's move of the same number, newest first. */
export const splitsOf = (yours: Scores, theirs: Scores): Split[] =>
  yours.map((_, age) => {
    const move = yours.length - age;
    return { move, yours: pointsOf(yours, move), theirs: pointsOf(theirs, move) };
  });

/** From -1 to 1. A small lead is easy to see, and no lead runs off the bar. */
export const leanOf = (delta: number): number => delta / (Math.abs(delta) + HALF_FULL);
