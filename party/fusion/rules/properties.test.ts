import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnOf } from './board.ts';
import { landedEggs } from './gravity.ts';
import { findMatches } from './match.ts';
import { isFixed } from './piece.ts';
import { isOver, play, viewOf } from './run.ts';
import { applyStep, pointsOf, rocksBroken } from './step.ts';
import { hasMove } from './swap.ts';
import { runOf } from './testing/fixtures.ts';
import { advanceView } from './view.ts';
import { choices, games, playAll } from './testing/games.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

const forEachTurn = (check) =>
  fc.assert(fc.property(games, (game) => playAll(game).forEach(check)));

test('the same seed and moves give the same run', () => {
  fc.assert(
    fc.property(games, (game) => {
      const turns = playAll(game);
      const replayed = overTheWire(turns.map(({ action }) => action)).reduce(
        (run, action) => play(run, action).value.run,
        runOf(overTheWire(game.stage), game.seed, game.dragon),
      );
      expect(replayed).toEqual(turns.at(-1).run);
    }),
  );
});

test('Sem softlock de tabuleiro: the board is always full, settled and has a move', () => {
  forEachTurn(({ before, run }) => {
    for (const state of [before, run]) {
      const { board } = state;
      expect(board.pieces.map((piece) => !piece).join()).toBe(board.holes.join());
      expect([...findMatches(board), ...landedEggs(board)]).toEqual([]);
      expect(isOver(state) || hasMove(board)).toBe(true);
    }
  });
});

test("Sem dessync de score: the steps add up to the room's score, and end in all that it shows", () => {
  fc.assert(
    fc.property(games, (game) => {
      let score = 0;
      for (const { before, run, steps: sent } of playAll(game)) {
        const [view, steps, after] = overTheWire([viewOf(before), sent, viewOf(run)]);
        const { turn, status, tally, canUndo, revivesLeft } = after;
        const shown = steps.reduce(advanceView, view);
        expect({ ...shown, turn, status, tally, canUndo, revivesLeft }).toEqual(after);
        score = steps.reduce((sum, step) => sum + pointsOf(step), score);
        expect(run.score).toBe(score);
      }
    }),
  );
});

test('Desfazer reproduz estado anterior com exatidão: the same move then plays out the same', () => {
  const unspent = (run) => ({
    ...run,
    turn: 0,
    previous: null,
    tally: { ...run.tally, boosters: {} },
  });
  fc.assert(
    fc.property(games, (game) => {
      const turns = playAll({ ...game, stage: { ...game.stage, kit: 'b' } });
      for (const { before, action, run, steps } of turns) {
        if (action.type !== 'run.swap' || isOver(run)) continue;
        const undone = play(run, { type: 'run.boost', booster: 'undo', turn: run.turn }).value.run;
        const again = play(undone, { ...action, turn: undone.turn }).value;
        expect(JSON.stringify(unspent(undone))).toBe(JSON.stringify(unspent(before)));
        expect(JSON.stringify(again.steps)).toBe(JSON.stringify(steps));
      }
    }),
    { numRuns: 30 },
  );
});

test('no swap, fall or shuffle moves a rock or a chained gem, and only a hit removes one', () => {
  const blockers = ({ pieces }) => pieces.map((piece) => (isFixed(piece) ? piece.kind : '')).join();
  forEachTurn(({ before, steps }) => {
    steps.reduce((board, step) => {
      const next = applyStep(board, step);
      const mayChange = step.struck?.length || ['attack', 'undo'].includes(step.type);
      if (!mayChange) expect(blockers(next)).toBe(blockers(board));
      return next;
    }, before.board);
  });
});

test('a boss attacks only the cells that the view showed a move ahead', () => {
  forEachTurn(({ before, steps }) => {
    const attack = steps.find(({ type }) => type === 'attack');
    if (!attack) return;
    expect(viewOf(before).boss.movesToAttack).toBe(1);
    expect(new Set([...attack.cells, ...attack.parried])).toEqual(
      new Set(viewOf(before).boss.threatened),
    );
  });
});

test('no piece appears or vanishes unless a step says so', () => {
  const count = ({ pieces }) => pieces.filter(Boolean).length;
  const change = ({ type, matches, cleared, struck, drops, cells }) =>
    ({
      clear: () =>
        matches.filter(({ fusion }) => fusion).length - cleared.length - rocksBroken({ struck }),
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

test('a dragon fires once a move at most, only when full, and never at an egg or a dragon', () => {
  forEachTurn(({ before, steps }) => {
    expect(steps.filter(({ type }) => type === 'power').length).toBeLessThan(2);
    steps.reduce((view, step) => {
      if (step.type === 'power') {
        const { charge, capacity, reach } = view.companion;
        const kinds = step.cells.map((cell) => view.board.pieces[cell].kind);
        expect(charge).toBe(capacity);
        expect(new Set(step.cells).size).toBe(Math.min(reach, kinds.length));
        expect(kinds.join()).toMatch(/^((gem|rock|chained),?)+$/);
      }
      return advanceView(view, step);
    }, viewOf(before));
  });
});

test('playing never changes the run that it was given', () => {
  fc.assert(
    fc.property(games, (game) => {
      const { before: run, action } = playAll(game).at(-1);
      const copy = JSON.stringify(run);
      play(run, action);
      expect(JSON.stringify(run)).toBe(copy);
    }),
  );
});

/** Each column's drops in order, ending in the one that is shown as next. */
function dropsByColumn(game) {
  // Kit A has no undo, which would drop the same pieces twice.
  const turns = playAll({ ...game, stage: { ...game.stage, kit: 'a' } });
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
