import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STAGES } from '../../fusion/rules/stages/index.ts';
import { inProject } from '../paths.ts';
import { textChart } from './chart.ts';
import { checksOf } from './checks.ts';
import { AMPLE_MOVES, fit, refitted } from './fit.ts';
import { runTrials } from './pool.ts';
import { targetWinRate } from './target.ts';
import { MAX_RUNS, seedsOf, victoriesOf } from './trial.ts';

const read = (path) => readFileSync(inProject(path), 'utf8');
const failures = (stages) => checksOf(stages).flatMap(({ name, passed }) => (passed ? [] : name));

describe('the curve that the tuner aims at', () => {
  const aimed = STAGES.map(({ id, goals }) => ({
    id,
    goal: goals[0].type,
    winRate: { random: 0.1, greedy: targetWinRate(id), lookahead: 0.9 },
    twoStars: 0.67,
    threeStars: 0.25,
  }));

  test('passes every check', () => {
    expect(failures(aimed)).toEqual([]);
  });

  test.each([
    [/stages 1 to 5/, ({ id }) => id <= 5 && { greedy: 0.89 }],
    [/world 3/, ({ id }) => id > 40 && { greedy: 0.51 }],
    [/world 3/, ({ id }) => id > 40 && { greedy: 0.34 }],
    [/hardest/, ({ id }) => id === 27 && { greedy: 0.19 }],
    [/fall/, ({ id }) => id > 20 && id <= 40 && { greedy: 0.9 }],
    [/Saw-tooth/, ({ id }) => ({ greedy: 1 - id / 90 })],
    [/Look-ahead/, ({ id }) => id >= 10 && { random: 0.3, lookahead: 0.54 }],
  ])('fails its check once a promise is broken: %s', (name, change) => {
    const bent = aimed.map((stage) => ({
      ...stage,
      winRate: { ...stage.winRate, ...change(stage) },
    }));
    expect(failures(bent).join()).toMatch(name);
  });
});

test('the terminal chart puts each bot on the row of its rate', () => {
  const stages = [{ id: 1, goal: 'ice', winRate: { random: 0.2, greedy: 0.61, lookahead: 1 } }];
  expect(textChart(stages).match(/\d+% │\S/g)).toEqual(['100% │+', '60% │●', '20% │·']);
});

test('no seed is shared between purposes, or between stages', () => {
  const seeds = ['tuning', 'quick', 'full'].flatMap((seeds) =>
    [STAGES[0], STAGES[1], STAGES.at(-1)].flatMap((stage) =>
      seedsOf({ stage, seeds, runs: MAX_RUNS }),
    ),
  );
  expect(new Set(seeds).size).toBe(9 * MAX_RUNS);
});

test('threads give the results of playing each trial in turn', async () => {
  const trials = STAGES.slice(0, 3).map((stage) => ({
    stage,
    bot: 'greedy',
    seeds: 'quick',
    runs: 3,
  }));
  expect(await runTrials(trials, 2)).toEqual(trials.map(victoriesOf));
});

test('stage 1 is an open board that even random swaps win, and good ones not at once', () => {
  const [stage] = STAGES;
  const swaps = (bot) =>
    victoriesOf({ stage, bot, seeds: 'quick', runs: 60 })
      .map((victory) => victory.swaps)
      .sort((a, b) => a - b);
  const [random, greedy] = [swaps('random'), swaps('greedy')];
  expect(stage.layout).toEqual(Array(8).fill('........'));
  expect(random.length).toBeGreaterThanOrEqual(57);
  expect(random[30]).toBeLessThanOrEqual(16);
  expect(greedy[30]).toBeGreaterThanOrEqual(6);
});

describe('the tuner', () => {
  test('finds, in one pass with ample moves, what the same seeds then do with the fitted ones', () => {
    const trial = { bot: 'greedy', seeds: 'tuning', runs: 60 };
    const ample = victoriesOf({ ...trial, stage: { ...STAGES[9], moves: AMPLE_MOVES } });
    const victories = victoriesOf({ ...trial, stage: { ...STAGES[9], ...fit(ample, 60, 0.7) } });
    const share = (least) =>
      victories.filter(({ stars }) => stars >= least).length / victories.length;
    expect(Math.abs(victories.length / 60 - 0.7)).toBeLessThan(0.08);
    expect(Math.abs(share(2) - 2 / 3)).toBeLessThan(0.08);
    expect(Math.abs(share(3) - 1 / 4)).toBeLessThan(0.08);
  });

  test("rewrites one stage's two lines, and nothing else", () => {
    const source = read('party/fusion/rules/stages/foothills.ts');
    const after = refitted(source, 1, { moves: 99, starScores: [1, 2] });
    const changed = after.split('\n').filter((line, i) => line !== source.split('\n')[i]);
    expect(changed).toEqual(['    moves: 99,', '    starScores: [1, 2],']);
    expect(after.indexOf('moves: 99')).toBeLessThan(after.indexOf('id: 2,'));
    expect(refitted(source, 11, { moves: 99, starScores: [1, 2] })).toBe(source);
  });
});

test('a bad option is explained on stderr, with exit code 2 and nothing on stdout', () => {
  const command = ['--import', 'tsx', 'party/tools/calibrate/main.ts', '--json', '--threads', '0'];
  const result = spawnSync(process.execPath, command, { cwd: inProject(), encoding: 'utf8' });
  expect(result).toMatchObject({ status: 2, stdout: '' });
  expect(result.stderr).toContain('--threads is a whole number from 1 to 64');
});
