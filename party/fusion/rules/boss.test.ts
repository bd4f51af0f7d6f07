import { expect, test } from 'vitest';
import { openFight, strike, threaten } from './boss.ts';
import { damageOf } from './goal.ts';
import { viewOf } from './run.ts';
import { stageFlaw } from './stage.ts';
import { applyStep } from './step.ts';
import { legalSwaps } from './swap.ts';
import { mustPlay } from './bots/play-out.ts';
import { bossWith, firstWave, runOf, runOn, stageWith } from './testing/fixtures.ts';
import { board, picture } from './testing/picture.ts';

const anyMove = (run) =>
  mustPlay(run, { type: 'run.swap', turn: run.turn, ...legalSwaps(run.board)[0] });
const fightOn = (attack, threatened) => ({ ...openFight(bossWith({ attack }).boss), threatened });

test('each piece hurts a boss, its weak element three times as much, and none on ice', () => {
  const wave = firstWave(board`F F W F`, [0, 3], [0, 2]);
  expect([damageOf(wave, 'water'), damageOf(wave, 'fire')]).toEqual([3, 9]);
  expect(damageOf(firstWave(board`F~ F W F`, [0, 3], [0, 2]), 'fire')).toBe(6);
});

test('a boss with no health left is beaten, and does not answer', () => {
  const { run, steps } = anyMove(runOn(board`F F W F`, bossWith({ health: 9 })));
  expect(run.status.type).toBe('won');
  expect(steps.map(({ type }) => type)).not.toContain('threat');
});

test('a boss announces its attack a move ahead, makes it, and counts down again', () => {
  let run = runOf(stageWith(bossWith({ every: 3, cells: 4 })));
  const told = Array.from({ length: 6 }, () => {
    const played = anyMove(run);
    ({ run } = played);
    const { movesToAttack, threatened } = viewOf(run).boss;
    const step = played.steps.find(({ type }) => type === 'threat' || type === 'attack');
    return `${step?.type ?? 'waits'} ${movesToAttack} ${threatened.length}`;
  });
  const round = ['waits 2 0', 'threat 1 4', 'attack 3 0'];
  expect(told).toEqual([...round, ...round]);
});

test.each([
  ['freeze', 'F~ w O L~ A'],
  ['chain', 'F& w O L&~ A'],
  ['rock', 'x w O x~ A'],
])('the attack %s lands on gems, and spares dragons and eggs', (attack, after) => {
  const before = board`F w O L~ A`;
  const step = strike(before, fightOn(attack, [0, 1, 2, 3]), []);
  expect(picture(applyStep(before, step)).trim()).toBe(after);
});

test('clearing a marked cell parries the attack there', () => {
  const wave = firstWave(board`F F W F`, [0, 3], [0, 2]);
  const step = strike(board`L A S W`, fightOn('rock', [1, 3]), [wave]);
  expect(step).toMatchObject({ cells: [3], parried: [1] });
});

test('Sem softlock de tabuleiro: a boss never takes the last room for a move', () => {
  const { boss } = bossWith({ cells: 8 });
  expect(threaten(board`F F W F L A`, boss, () => 0).cells).toEqual([0, 1]);
});

test.each([
  [/no boss/, { goals: [{ type: 'boss' }] }],
  [/one goal/, { boss: bossWith().boss }],
  [/never drops fire/, { ...bossWith(), elements: ['water', 'earth', 'air', 'light'] }],
])('a stage whose boss makes no sense is refused: %s', (flaw, changes) => {
  expect(stageFlaw(stageWith(changes))).toMatch(flaw);
});
