import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnOf } from './board.ts';
import { advanceGoals } from './goal.ts';
import { landedEggs } from './gravity.ts';
import { findMatches } from './match.ts';
import { isOver, play, viewOf } from './run.ts';
import { applyStep, pointsOf } from './step.ts';
import { hasMove } from './swap.ts';
import { runOf } from './testing/fixtures.ts';
import { choices, games, playAll } from './testing/games.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

const forEachTurn = (check) =>
  fc.assert(fc.property(games, (game) => playAll(game).forEach(check)));

test('the same seed and moves give the same run', () => {
  fc.assert(
    fc.property(games, (game) => {
      const turns = playAll(game);
      const replayed = overTheWire(turns.map(({ intent }) => intent)).reduce(
        (run, intent) => play(run, intent).value.run,
        runOf(overTheWire(game.stage), game.seed),
      );
      expect(replayed).toEqual(turns.at(-1).run);
    }),
  );
});

test('the board is always full, settled and has a move', () => {
  forEachTurn(({ before, run }) => {
    for (const state of [before, run]) {
      const { board } = state;
      expect(board.pieces.map((piece) => !piece).join()).toBe(board.holes.join());
      expect([...findMatches(board), ...landedEggs(board)]).toEqual([]);
      expect(isOver(state) || hasMove(board)).toBe(true);
    }
  });
});

test("the steps end in the room's board, score, goals and next drops", () => {
  forEachTurn(({ before, run, steps: sent }) => {
    const [view, steps, after] = overTheWire([viewOf(before), sent, viewOf(run)]);
    expect({
      board: steps.reduce(applyStep, view.board),
      score: steps.reduce((sum, step) => sum + pointsOf(step), view.score),
      goals: steps.reduce(advanceGoals, view.goals),
      nextDrops: steps.findLast(({ type }) => type === 'fall')?.nextDrops ?? view.nextDrops,
    }).toEqual({
      board: after.board,
      score: after.score,
      goals: after.goals,
      nextDrops: after.nextDrops,
    });
  });
});

test('no piece appears or vanishes unless a step says so', () => {
  const count = ({ pieces }) => pieces.filter(Boolean).length;
  const change = ({ type, matches, cleared, drops, cells }) =>
    ({
      clear: () => matches.filter(({ fusion }) => fusion).length - cleared.length,
      fall: () => drops.length,
      rescue: () => -cells.length,
    })[type]?.() ?? 0;
  forEachTurn(({ before, steps }) => {
    steps.reduce((board, step) => {
      const next = applyStep(board, step);
      expect(count(next) - count(board)).toBe(change(step));
      return next;
    }, before.board);
  });
});

test('playing never changes the run that it was given', () => {
  fc.assert(
    fc.property(games, (game) => {
      const { before: run, intent } = playAll(game).at(-1);
      const copy = JSON.stringify(run);
      play(run, intent);
      expect(JSON.stringify(run)).toBe(copy);
    }),
  );
});

/** Each column's drops in order, ending in the one that is shown as next. */
function dropsByColumn(game) {
  const turns = playAll(game);
  const { board, nextDrops } = viewOf(turns.at(-1).run);
  const drops = turns.flatMap(({ steps }) => steps.flatMap((step) => step.drops ?? []));
  return nextDrops.map((next, column) => [
    ...drops
      .filter(({ cell }) => columnOf(board, cell) === column)
      .map(({ piece }) => piece.element),
    next,
  ]);
}

test('two players of one seed get the same drops in each column, whatever they play', () => {
  fc.assert(
    fc.property(games, choices, (game, otherChoices) => {
      const theirs = dropsByColumn({ ...game, choices: otherChoices });
      dropsByColumn(game).forEach((mine, column) => {
        const shared = Math.min(mine.length, theirs[column].length);
        expect(mine.slice(0, shared)).toEqual(theirs[column].slice(0, shared));
      });
    }),
  );
});
