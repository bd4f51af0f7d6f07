import type { Intent } from '../../fusion/rules/intent.ts';
import { ELEMENTS } from '../../fusion/rules/piece.ts';
import { startRun, type Run } from '../../fusion/rules/run.ts';
import { DEFAULT_SETTINGS } from '../../fusion/rules/settings.ts';
import type { Stage } from '../../fusion/rules/stage.ts';
import { pick } from '../../fusion/rules/stream.ts';
import { legalSwaps } from '../../fusion/rules/swap.ts';
import { mustPlay } from '../../fusion/rules/bots/play-out.ts';
import { seededChance } from '../../platform/chance.ts';
import type { Chance } from '../../platform/rules/chance.ts';

export interface EngineFigures {
  movesPerSecond: number;
  wavesPerMove: number;
  legalSwapsPerBoard: number;
}

const BATCH = 1000;
const WARM_UP_BATCHES = 8;

/** A full board of six elements, whose goal and moves never run out. */
const ENDLESS: Stage = {
  id: 1,
  layout: Array<string>(8).fill('........'),
  elements: ELEMENTS,
  moves: 1e9,
  goals: [{ type: 'score', target: Number.MAX_SAFE_INTEGER }],
  starScores: [1, 2],
  kit: 'a',
};

/** Of all this process's threads. Unlike a clock, it stands still while other work has the core. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Chooses the next swaps by playing them, off the clock. */
function rehearse(start: Run, chance: Chance): { intents: Intent[]; waves: number; swaps: number } {
  const intents: Intent[] = [];
  let [run, waves, swaps] = [start, 0, 0];
  while (intents.length < BATCH) {
    const legal = legalSwaps(run.board);
    const { from, to } = pick(legal, chance.integer(0, legal.length - 1));
    const intent: Intent = { type: 'run.swap', turn: run.turn, from, to };
    const played = mustPlay(run, intent);
    intents.push(intent);
    swaps += legal.length;
    waves += played.steps.filter((step) => step.type === 'clear').length;
    run = played.run;
  }
  return { intents, waves, swaps };
}

/**
 * Plays random legal swaps for about `seconds`. Choosing them is not timed; all of `play` is: the
 * check, every cascade, dragons, score, steps, and the search for a move with any reshuffle.
 */
export function measureEngine({ seconds }: { seconds: number }): EngineFigures {
  const chance = seededChance(1);
  let run = startRun({ stage: ENDLESS, settings: DEFAULT_SETTINGS, seed: chance.hex(16) });
  for (let i = 0; i < WARM_UP_BATCHES; i++) rehearse(run, chance);

  let [waves, swaps, milliseconds] = [0, 0, 0];
  const end = performance.now() + seconds * 1000;
  do {
    const batch = rehearse(run, chance);
    const start = cpuMs();
    for (const intent of batch.intents) run = mustPlay(run, intent).run;
    milliseconds += cpuMs() - start;
    waves += batch.waves;
    swaps += batch.swaps;
  } while (performance.now() < end);

  return {
    movesPerSecond: Math.round((run.turn * 1000) / milliseconds),
    wavesPerMove: waves / run.turn,
    legalSwapsPerBoard: swaps / run.turn,
  };
}
