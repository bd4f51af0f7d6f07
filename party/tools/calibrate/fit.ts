import { DEFAULT_SETTINGS } from '../../fusion/rules/settings.ts';
import type { Stage } from '../../fusion/rules/stage.ts';
import { pick } from '../../fusion/rules/stream.ts';
import type { Victory } from './trial.ts';

/** The moves that a stage is played with while it is tuned, and so the most that it can get. */
export const AMPLE_MOVES = 45;

/** Nobody should run out of moves while they learn, however quick the bot is. */
const FEWEST_FIRST_MOVES = 30;

const STAR_STEP = 100;

export type Fit = Pick<Stage, 'moves' | 'starScores'>;

/**
 * The moves that come nearest to a win rate, and the scores that leave two thirds of those
 * victories two stars and a quarter three. `victories` are of `runs` runs with ample moves: the
 * greedy bot never looks at its moves, so with fewer it would have played the same ones.
 */
export function fit(victories: readonly Victory[], runs: number, winRate: number): Fit {
  const within = (moves: number): Victory[] => victories.filter(({ swaps }) => swaps <= moves);
  const miss = (moves: number): number => Math.abs(within(moves).length / runs - winRate);
  const fewest = winRate === 1 ? FEWEST_FIRST_MOVES : 1;
  let moves = fewest;
  for (let more = fewest; more <= AMPLE_MOVES; more++) if (miss(more) < miss(moves)) moves = more;

  const unearned = (AMPLE_MOVES - moves) * DEFAULT_SETTINGS.points.spareMove;
  const scores = within(moves)
    .map(({ score }) => score - unearned)
    .sort((a, b) => b - a);
  if (scores.length === 0) throw new RangeError('The greedy bot never wins this stage.');
  const reachedBy = (share: number): number =>
    Math.round(pick(scores, Math.floor(scores.length * share)) / STAR_STEP) * STAR_STEP;
  const two = reachedBy(2 / 3);
  return { moves, starScores: [two, Math.max(two + STAR_STEP, reachedBy(1 / 4))] };
}

/** A stages file, with one stage's measured numbers replaced. */
export const refitted = (source: string, stage: number, { moves, starScores }: Fit): string =>
  source.replace(
    new RegExp(`(\\bid: ${stage},[^]*?moves: )\\d+(,\\s+starScores: )\\[.*?\\]`),
    (_, before: string, between: string) => `${before}${moves}${between}[${starScores.join(', ')}]`,
  );
