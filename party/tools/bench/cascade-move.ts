import type { Slide } from '../../fusion/rules/board.ts';
import { mustPlay } from '../../fusion/rules/bots/play-out.ts';
import { viewOf } from '../../fusion/rules/run.ts';
import type { Step } from '../../fusion/rules/step.ts';
import { legalSwaps } from '../../fusion/rules/swap.ts';
import { runOf, stageWith } from '../../fusion/rules/testing/fixtures.ts';
import type { RunView } from '../../fusion/rules/view.ts';

export interface LongMove {
  before: RunView;
  swap: Slide;
  after: RunView;
  steps: readonly Step[];
}

const FEWEST_WAVES = 8;

/** A full board with ice, whose pieces fly to two counters. */
const STAGE = stageWith({
  layout: [...Array<string>(6).fill('........'), '11111111', '22222222'],
  elements: ['fire', 'water', 'earth', 'light', 'shadow'],
  goals: [{ type: 'collect', element: 'fire', target: 200 }, { type: 'ice' }],
});

/** Opening moves of eight waves or more, in which a dragon hatches and fires. Always the same ones. */
export function* longMoves(): Generator<LongMove, never> {
  for (let seed = 0; ; seed++) {
    const run = runOf(STAGE, seed.toString(16).padStart(32, '0'));
    for (const swap of legalSwaps(run.board)) {
      const { run: after, steps } = mustPlay(run, { type: 'run.swap', turn: 0, ...swap });
      const waves = steps.filter((step) => step.type === 'clear');
      if (waves.length >= FEWEST_WAVES && waves.some(({ blasts }) => blasts.length > 0)) {
        yield { before: viewOf(run), swap, after: viewOf(after), steps };
        break;
      }
    }
  }
}
