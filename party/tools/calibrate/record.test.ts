import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STAGES } from '../../fusion/rules/stages/index.ts';
import { inProject } from '../paths.ts';
import { svgChart } from './chart.ts';
import { checksOf } from './checks.ts';

const read = (path) => readFileSync(inProject(path), 'utf8');

test("the kept run is of today's stages, passes, and is the one that the docs draw", () => {
  const { stages } = JSON.parse(read('party/fusion/rules/stages/calibration.json'));
  expect(stages).toMatchObject(
    STAGES.map(({ id, moves, goals }) => ({ id, moves, goal: goals[0].type })),
  );
  expect(checksOf(stages).filter(({ passed }) => !passed)).toEqual([]);
  expect(read('docs/calibration.svg')).toBe(svgChart(stages));
});
