import { describe, expect, test } from 'vitest';
import { stageSchema } from '../../schemas/stage.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { IDEAS } from '../stage.ts';
import { STAGES } from './index.ts';

const mirrored = (grid) => grid.map((row) => row.toReversed());
const turned = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]).reverse());

/** A layout's four rotations, and the mirror image of each. */
function likenesses(layout) {
  const turns = [layout.map((row) => [...row])];
  while (turns.length < 4) turns.push(turned(turns.at(-1)));
  return turns.flatMap((grid) => [grid, mirrored(grid)]);
}

/** How many cells differ. One that only one of the two has counts too. */
function distance(a, b) {
  let cells = 0;
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 8; column++) {
      if ((a[row]?.[column] ?? '#') !== (b[row]?.[column] ?? '#')) cells++;
    }
  }
  return cells;
}

const first = (test) => STAGES.find(test);
const marked = (mark) => first(({ layout }) => layout.join('').includes(mark));

describe('the sixty stages', () => {
  test('are numbered in order, and each passes the schema', () => {
    expect(STAGES.map(({ id }) => id)).toEqual(Array.from({ length: 60 }, (_, i) => i + 1));
    for (const stage of STAGES) expect(stageSchema.parse(stage)).toEqual(stage);
  });

  test('no two layouts are alike: four cells differ at least, even mirrored or turned', () => {
    const alike = STAGES.flatMap(({ id, layout }) => {
      const own = likenesses(layout);
      return STAGES.slice(id)
        .filter((other) => own.some((grid) => distance(grid, other.layout) < 4))
        .map((other) => [id, other.id]);
    });
    expect(alike).toEqual([]);
  });

  test.each([1, 2, 3])('world %i has every goal, both kits, and four to six elements', (world) => {
    const stages = STAGES.slice(20 * (world - 1), 20 * world);
    const found = (of) => [...new Set(stages.flatMap(of))].sort().join(' ');
    expect(found(({ goals }) => goals.map(({ type }) => type))).toBe(
      'boss collect eggs ice rocks score',
    );
    expect(found(({ kit }) => kit)).toBe('a b');
    expect(found(({ elements }) => elements.length)).toBe('4 5 6');
  });

  test("every tenth has its world's boss, which returns stronger and quicker", () => {
    const fights = STAGES.filter(({ boss }) => boss);
    expect(fights.map(({ id, boss }) => `${id} ${boss.id}`).join(', ')).toBe(
      '10 magma, 20 magma, 30 glacier, 40 glacier, 50 storm, 60 storm',
    );
    for (const i of [0, 2, 4]) {
      expect(fights[i + 1].boss.health).toBeGreaterThan(fights[i].boss.health);
      expect(fights[i + 1].boss.every).toBeLessThan(fights[i].boss.every);
    }
  });

  test('each idea is introduced once, and no four stages go by without one', () => {
    const novel = STAGES.filter(({ idea }) => idea);
    expect(novel.map(({ idea }) => idea).sort()).toEqual([...IDEAS].sort());
    const ids = [0, ...novel.map(({ id }) => id), STAGES.length + 1];
    expect(Math.max(...ids.slice(1).map((id, i) => id - ids[i]))).toBeLessThanOrEqual(4);
  });

  test('a blocker, the second kit and a boss are explained where they first appear', () => {
    expect(['1', '2', 'o', 'x', 'X', 'c'].map((mark) => marked(mark).idea).join(' ')).toBe(
      'ice thick-ice eggs rocks hard-rocks chains',
    );
    expect(first(({ kit }) => kit === 'b').idea).toBe('kit-b');
    expect(first(({ boss }) => boss).idea).toBe('boss');
  });

  test('all but the sprint give 15 to 30 moves', () => {
    const odd = STAGES.filter(({ moves }) => moves < 15 || moves > 30);
    expect(odd.map(({ idea }) => idea)).toEqual(['sprint']);
  });
});

test('the first three stages give two stars for any win, and a good first win gets three', () => {
  const { piece, ice } = DEFAULT_SETTINGS.points;
  for (const { goals, layout, starScores } of STAGES.slice(0, 3)) {
    const layers = layout.join('').replace(/\D/g, '').length;
    const least = ({ type, target }) =>
      ({ score: target, collect: target * piece, ice: layers * ice })[type];
    expect(starScores[0]).toBeLessThanOrEqual(goals.reduce((sum, goal) => sum + least(goal), 0));
  }
  expect(STAGES[0].starScores[1]).toBeLessThanOrEqual(11_440);
});
