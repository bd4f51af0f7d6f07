import { bytesToHex } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import type { Intent } from '../intent.ts';
import { ELEMENTS } from '../piece.ts';
import { isOver, type Played, type Run } from '../run.ts';
import { MIN_ELEMENTS, stageFlaw, type Stage } from '../stage.ts';
import { STAGES } from '../stages.ts';
import { pick } from '../stream.ts';
import { legalSwaps } from '../swap.ts';
import { mustPlay } from './bots.ts';
import { runOf, stageWith } from './fixtures.ts';

/** A run, told by its choices: each picks one of the intents that are legal at its turn. */
export interface Game {
  stage: Stage;
  seed: string;
  choices: number[];
}

const marks = fc.constantFrom(...'......12##o'.split(''));

/** Any stage that is valid, however small, ragged or crowded with eggs. */
const oddStages: fc.Arbitrary<Stage> = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
  .chain(([rows, columns]) =>
    fc.record({
      layout: fc.array(fc.string({ unit: marks, minLength: columns, maxLength: columns }), {
        minLength: rows,
        maxLength: rows,
      }),
      elements: fc.subarray([...ELEMENTS], { minLength: MIN_ELEMENTS }),
    }),
  )
  .map(stageWith)
  .filter((stage) => !stageFlaw(stage));

export const choices = fc.array(fc.nat(999), { minLength: 10, maxLength: 40 });

export const games: fc.Arbitrary<Game> = fc.record({
  stage: fc.oneof(fc.constantFrom(...STAGES), oddStages),
  seed: fc.uint8Array({ minLength: 16, maxLength: 16 }).map(bytesToHex),
  choices,
});

function legalIntents({ turn, board, status, boosters }: Run): Intent[] {
  if (status.type === 'out-of-moves') return [{ type: 'run.boost', turn, booster: 'revive' }];
  return [
    ...legalSwaps(board).map((swap): Intent => ({ type: 'run.swap', turn, ...swap })),
    ...(['shuffle', 'remix'] as const)
      .filter((booster) => boosters[booster] > 0)
      .map((booster): Intent => ({ type: 'run.boost', turn, booster })),
  ];
}

/** Each turn of a game, with the run as it was before. */
export function playAll(game: Game): (Played & { before: Run; intent: Intent })[] {
  let before = runOf(game.stage, game.seed);
  return game.choices.flatMap((choice) => {
    if (isOver(before)) return [];
    const intents = legalIntents(before);
    const intent = pick(intents, choice % intents.length);
    const turn = { ...mustPlay(before, intent), before, intent };
    before = turn.run;
    return [turn];
  });
}
