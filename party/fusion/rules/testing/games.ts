import { bytesToHex } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { CREATURES } from '../dragon/creatures.ts';
import { BOOSTERS, type Action } from '../intent.ts';
import { checkBooster } from '../kit.ts';
import { ELEMENTS } from '../piece.ts';
import { isOver, viewOf, type Played, type Run } from '../run.ts';
import { MIN_ELEMENTS, stageFlaw, type Stage } from '../stage.ts';
import { STAGES } from '../stages/index.ts';
import { ATTACKS } from '../step.ts';
import { pick } from '../stream.ts';
import { legalSwaps } from '../swap.ts';
import { mustPlay } from '../bots/play-out.ts';
import { bossWith, runOf, stageWith } from './fixtures.ts';

/** A run, told by its choices: each picks one of the actions that are legal at its turn. */
export interface Game {
  stage: Stage;
  seed: string;
  /** The id of the active creature. */
  dragon?: string | undefined;
  choices: number[];
}

const marks = fc.constantFrom(...'........12##oxXc'.split(''));

/** Any stage that is valid, however small, ragged or crowded with eggs and blockers. */
const oddStages: fc.Arbitrary<Stage> = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
  .chain(([rows, columns]) =>
    fc.record({
      layout: fc.array(fc.string({ unit: marks, minLength: columns, maxLength: columns }), {
        minLength: rows,
        maxLength: rows,
      }),
      elements: fc.subarray([...ELEMENTS], { minLength: MIN_ELEMENTS }),
      kit: fc.constantFrom('a', 'b'),
    }),
  )
  .map(stageWith)
  .filter((stage) => !stageFlaw(stage));

/** Those stages again, under a boss that blocks all that it can, as often as it can. */
const besiegedStages: fc.Arbitrary<Stage> = fc
  .tuple(oddStages, fc.constantFrom(...ATTACKS))
  .map(([stage, attack]) => ({
    ...stage,
    ...bossWith({ attack, cells: 8, weakness: pick(stage.elements, 0) }),
  }));

export const choices = fc.array(fc.nat(999), { minLength: 10, maxLength: 40 });

export const games: fc.Arbitrary<Game> = fc.record({
  stage: fc.oneof(fc.constantFrom(...STAGES), oddStages, besiegedStages),
  seed: fc.uint8Array({ minLength: 16, maxLength: 16 }).map(bytesToHex),
  dragon: fc.option(fc.constantFrom(...CREATURES.map(({ id }) => id)), { nil: undefined, freq: 3 }),
  choices,
});

/** The server's clock ticks once a turn, and a Turbo lasts three ticks. */
function legalActions(run: Run): Action[] {
  const { turn, board, status } = run;
  const swaps = status.type === 'playing' ? legalSwaps(board) : [];
  return [
    ...swaps.map((swap): Action => ({ type: 'run.swap', turn, at: turn, ...swap })),
    ...BOOSTERS.filter((booster) => checkBooster(viewOf(run), booster).ok).map((booster): Action =>
      booster === 'turbo'
        ? { type: 'run.boost', booster, until: turn + 3 }
        : { type: 'run.boost', booster, turn },
    ),
  ];
}

/** Each turn of a game, with the run as it was before. */
export function playAll(game: Game): (Played & { before: Run; action: Action })[] {
  let before = runOf(game.stage, game.seed, game.dragon);
  return game.choices.flatMap((choice) => {
    if (isOver(before)) return [];
    const actions = legalActions(before);
    const action = pick(actions, choice % actions.length);
    const turn = { ...mustPlay(before, action), before, action };
    before = turn.run;
    return [turn];
  });
}
