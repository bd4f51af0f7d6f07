import { follow, type Cascade } from './cascade.ts';
import { advanceCompanion, eatenIn, type Companion } from './companion.ts';
import { advanceGoals, isMet } from './goal.ts';
import { aim } from './power.ts';
import type { Run } from './state.ts';
import type { Step } from './step.ts';
import { diceFor } from './stream.ts';
import { powerWave } from './wave.ts';

/**
 * A swap's cascade with the active dragon's part in it: its food scores more and, once the board is
 * at rest, a full charge fires. It fires once a move at most, so it cannot keep itself going.
 */
export function assist(before: Run, companion: Companion, swapped: Cascade): Cascade {
  const { seed, settings } = before.setup;
  const { points: worth } = settings;
  const enrich = (step: Step): Step => {
    if (step.type !== 'clear') return step;
    const plain = eatenIn(step, companion) * worth.piece * Math.min(step.wave, worth.maxMultiplier);
    return { ...step, points: step.points + Math.round((plain * companion.percent) / 100) };
  };

  const steps = swapped.steps.map(enrich);
  const { board } = swapped;
  const goals = steps.reduce(advanceGoals, before.goals);
  const isReady = steps.reduce(advanceCompanion, companion).charge === companion.capacity;
  const power =
    isReady &&
    !goals.every(isMet) &&
    aim({ board, goals }, companion, diceFor(seed, `power-${before.tally.moves}`));
  if (!power) return { ...swapped, steps };

  const struck = follow(swapped, powerWave(board, power.cells, worth), worth);
  return { ...struck, steps: [...steps, power, ...struck.steps.map(enrich)] };
}
