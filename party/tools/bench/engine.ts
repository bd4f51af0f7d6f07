import { ELEMENTS } from '../../fusion/rules/piece.ts';
import { startRun } from '../../fusion/rules/run.ts';
import { DEFAULT_SETTINGS } from '../../fusion/rules/settings.ts';
import type { Stage } from '../../fusion/rules/stage.ts';
import { pick } from '../../fusion/rules/stream.ts';
import { legalSwaps } from '../../fusion/rules/swap.ts';
import { mustPlay } from '../../fusion/rules/testing/bots.ts';
import { seededChance } from '../../platform/chance.ts';

export interface EngineFigures {
  movesPerSecond: number;
  wavesPerMove: number;
  legalSwapsPerBoard: number;
}

const WARM_UP_MOVES = 5000;

/** A full board of six elements, whose goal and moves never run out. */
const ENDLESS: Stage = {
  id: 1,
  layout: Array<string>(8).fill('........'),
  elements: ELEMENTS,
  moves: 1e9,
  goals: [{ type: 'score', target: Number.MAX_SAFE_INTEGER }],
  starScores: [1, 2],
  boosters: { revive: 0, shuffle: 0, remix: 0 },
};

/**
 * Plays random legal swaps for `seconds`. The clock runs for all of `play`: the check, every
 * cascade, dragons, score, steps, and the search for a move that may end in a reshuffle. It stops
 * while the swap is chosen.
 */
export function measureEngine({ seconds }: { seconds: number }): EngineFigures {
  const chance = seededChance(1);
  let run = startRun({ stage: ENDLESS, settings: DEFAULT_SETTINGS, seed: chance.hex(16) });

  function measure(isDone: (moves: number) => boolean): EngineFigures {
    let [moves, waves, swaps, milliseconds] = [0, 0, 0, 0];
    do {
      const legal = legalSwaps(run.board);
      const { from, to } = pick(legal, chance.integer(0, legal.length - 1));
      const start = performance.now();
      const played = mustPlay(run, { type: 'run.swap', turn: run.turn, from, to });
      milliseconds += performance.now() - start;
      run = played.run;
      moves++;
      swaps += legal.length;
      waves += played.steps.filter((step) => step.type === 'clear').length;
    } while (!isDone(moves));
    return {
      movesPerSecond: Math.round((moves * 1000) / milliseconds),
      wavesPerMove: waves / moves,
      legalSwapsPerBoard: swaps / moves,
    };
  }

  measure((moves) => moves === WARM_UP_MOVES);
  const end = performance.now() + seconds * 1000;
  return measure(() => performance.now() >= end);
}
