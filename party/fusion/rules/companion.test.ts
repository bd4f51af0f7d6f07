import { describe, expect, test } from 'vitest';
import { columnOf, elementAt, rowOf } from './board.ts';
import { mustPlay } from './bots/play-out.ts';
import { bonusOf } from './companion.ts';
import { creatureOf, dragonId, legendId, LEVELS } from './dragon/creatures.ts';
import { bestSwap } from './hint.ts';
import { ELEMENTS } from './piece.ts';
import { aim } from './power.ts';
import { diceFor } from './stream.ts';
import { charged, runOf, runOn, SEED, stageWith } from './testing/fixtures.ts';
import { board } from './testing/picture.ts';

const bonus = (id) => bonusOf(creatureOf(id));
const types = ({ steps }) => steps.map(({ type }) => type);
const swap = (run, slide = bestSwap(run, run.setup.settings.points)) =>
  mustPlay(run, { type: 'run.swap', turn: run.turn, ...slide });

/** Each test's swap matches the three fires. */
const FIRES = board`
  A L S E
  F F W F`;
const MATCH = { from: 7, to: 6 };

describe('17 Evolução: Bônus aplicados corretamente na fase', () => {
  test('pieces of its element charge the dragon and score more, and others do neither', () => {
    const [plain, fire, water] = [undefined, 'dragon-fire-5', 'dragon-water-5'].map((dragon) =>
      swap(runOn(FIRES, {}, dragon), MATCH),
    );
    expect([plain, fire, water].map(({ steps }) => steps[1].points)).toEqual([60, 75, 60]);
    expect([fire, water].map(({ run }) => run.companion.charge)).toEqual([3, 0]);
    expect(plain.run.companion).toBe(null);
  });

  test('the move that fills the charge fires the power, which costs no move', () => {
    const start = runOn(FIRES, {}, 'dragon-fire-1');
    const short = (pieces) => ({
      ...start,
      companion: { ...start.companion, charge: start.companion.capacity - pieces },
    });
    expect(types(swap(short(4), MATCH))).not.toContain('power');
    const played = swap(short(3), MATCH);
    const [power, wave] = played.steps.slice(types(played).indexOf('power'));
    expect(wave.cleared.map(({ cell }) => cell)).toEqual(power.cells);
    expect(power.cells).toHaveLength(3);
    expect(played.run.movesLeft).toBe(19);
    expect(played.run.companion.charge).toBeLessThan(10);
  });

  test('a power can win the stage on its last move, and is not spent on one that is won', () => {
    const needing = (target) => {
      const stage = { moves: 1, goals: [{ type: 'score', target }] };
      return swap(charged(runOn(FIRES, stage, 'dragon-water-1')), MATCH);
    };
    expect(types(needing(60))).not.toContain('power');
    expect(types(needing(100))).toContain('power');
    expect(needing(100).run.status.type).toBe('won');
  });

  test('each element has a shape of its own', () => {
    const run = runOf(stageWith());
    const offsets = (element) => {
      const { cells } = aim(run, bonus(dragonId(element, 5)), diceFor(SEED, 'test'));
      const gap = (of, cell) => Math.abs(of(run.board, cell) - of(run.board, cells[0]));
      return cells.map((cell) => ({
        rows: gap(rowOf, cell),
        columns: gap(columnOf, cell),
        isAlike: elementAt(run.board, cell) === elementAt(run.board, cells[0]),
      }));
    };
    const shapes = {
      square: ({ rows, columns }) => rows < 2 && columns < 2,
      row: ({ rows }) => rows === 0,
      column: ({ columns }) => columns === 0,
      diagonals: ({ rows, columns }) => rows === columns,
      alike: ({ isAlike }) => isAlike,
    };
    const shapeOf = (element) =>
      Object.keys(shapes).find((name) => offsets(element).every(shapes[name])) ?? 'scattered';
    expect(ELEMENTS.map(shapeOf).join(' ')).toBe('square row column diagonals scattered alike');
  });

  test('of the places that it sees, a power takes the one that helps the goal most', () => {
    const layout = ['......', '......', '......', '111111', '......'];
    const run = runOf(stageWith({ layout, goals: [{ type: 'ice' }] }));
    const { cells } = aim(run, { ...bonus('dragon-water-4'), sight: 40 }, diceFor(SEED, 'test'));
    expect(cells.map((cell) => run.board.ice[cell])).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('a board of nothing but eggs and dragons has no target', () => {
    const position = { board: board`f w* O e@`, goals: [] };
    expect(aim(position, bonus('legend-light'), diceFor(SEED, 'test'))).toBe(undefined);
  });

  test('each level charges sooner and hits harder, and only a legend starts charged', () => {
    const line = LEVELS.map((level) => bonus(dragonId('air', level)));
    for (const [i, { capacity, reach, percent }] of line.slice(1).entries()) {
      expect(capacity).toBeLessThan(line[i].capacity);
      expect(reach).toBeGreaterThan(line[i].reach);
      expect(percent).toBeGreaterThan(line[i].percent);
    }
    const firstMove = (id) => types(swap(runOf(stageWith(), SEED, id)));
    expect(firstMove(legendId('air'))).toContain('power');
    expect(firstMove(dragonId('air', 5))).not.toContain('power');
  });

  test('on a stage without its element, the next element charges it', () => {
    const stage = stageWith({ elements: ['water', 'earth', 'air', 'light'] });
    const foodOf = (element) => runOf(stage, SEED, dragonId(element, 1)).companion.food;
    expect(ELEMENTS.map(foodOf)).toEqual(['water', 'water', 'earth', 'air', 'light', 'water']);
  });
});
