import { describe, expect, test } from 'vitest';
import { BOOSTERS } from './intent.ts';
import { checkBooster } from './kit.ts';
import { play, startRun, viewOf } from './run.ts';
import { legalSwaps } from './swap.ts';
import { mustPlay } from './bots/play-out.ts';
import { bossWith, runOf, runOn, stageWith } from './testing/fixtures.ts';
import { board } from './testing/picture.ts';

const use = (run, booster) => play(run, { type: 'run.boost', turn: run.turn, booster });
const after = (run, booster) => use(run, booster).value.run;
const turbo = (run, until) => mustPlay(run, { type: 'run.boost', booster: 'turbo', until }).run;
const move = (run, at) =>
  mustPlay(run, { type: 'run.swap', turn: run.turn, at, ...legalSwaps(run.board)[0] }).run;
const kitB = (changes) => runOf(stageWith({ kit: 'b', ...changes }));
const usable = (run) => BOOSTERS.filter((booster) => checkBooster(viewOf(run), booster).ok);

describe('06 Gameplay B', () => {
  test('Desfazer: takes back the last move with its drops, boss and tally, but stays spent', () => {
    const before = move(kitB(bossWith()));
    expect(after(move(before), 'undo')).toEqual({
      ...before,
      turn: 3,
      previous: null,
      tally: { ...before.tally, boosters: { ...before.tally.boosters, undo: 1 } },
    });
  });

  test('Desfazer: goes one move deep, and never back past a remix', () => {
    const moved = move(move(kitB()));
    for (const run of [kitB(), after(moved, 'undo'), after(moved, 'remix')]) {
      expect(use(run, 'undo').error.code).toBe('nothing_to_undo');
    }
  });

  test('Desfazer: gives back the last move of all, and keeps a Turbo begun since', () => {
    expect(after(move(kitB({ moves: 1 })), 'undo').status.type).toBe('playing');
    expect(after(turbo(move(kitB()), 500), 'undo').turboUntil).toBe(500);
  });

  test('Dica: marks the swap that serves the goal, and does not make it', () => {
    const drawn = board`
      F F W F
      # # # #
      L L A L`;
    const hinted = (element) => {
      const start = runOn(drawn, { kit: 'b', goals: [{ type: 'collect', element, target: 9 }] });
      const run = after(start, 'hint');
      expect(run).toMatchObject({ board: drawn, movesLeft: 20, score: 0 });
      return viewOf(run).hint;
    };
    expect([hinted('fire'), hinted('light')]).toEqual([
      { from: 2, to: 3 },
      { from: 10, to: 11 },
    ]);
  });

  test('Dica: looks at no drop, and lasts until the board changes', () => {
    const hinted = after(kitB(), 'hint');
    expect(after({ ...kitB(), streams: [] }, 'hint').hint).toEqual(hinted.hint);
    expect(use(hinted, 'hint').error.code).toBe('hint_shown');
    expect([move(hinted).hint, after(hinted, 'remix').hint]).toEqual([null, null]);
  });

  test("Turbo: a move scores half as much again until the server's time reaches its end", () => {
    const { score } = move(kitB(), 0);
    const run = turbo(kitB(), 1000);
    expect([move(run, 999).score, move(run, 1000).score]).toEqual([score * 1.5, score]);
  });

  test('Turbo: carries into the next run, whatever its kit, and counts for spare moves', () => {
    const plain = runOf(stageWith({ goals: [{ type: 'score', target: 1 }] }));
    const carried = startRun({ ...plain.setup, turboUntil: 1000 });
    expect(move(carried, 0).score).toBe(move(plain, 0).score * 1.5);
  });
});

test('Limites: each kit offers its own boosters, and both revive once the moves run out', () => {
  const kitA = runOf(stageWith({ moves: 1 }));
  expect(usable(kitA)).toEqual(['shuffle', 'remix']);
  expect(usable(move(kitA))).toEqual(['revive']);
  expect(usable(move(kitB()))).toEqual(['remix', 'undo', 'hint', 'turbo']);
  expect(usable(move(kitB({ moves: 1 })))).toEqual(['revive', 'undo']);
  expect(usable(mustPlay(kitA, { type: 'run.give-up', turn: 0 }).run)).toEqual([]);
  expect(use(kitA, 'hint').error.code).toBe('not_in_kit');
});
