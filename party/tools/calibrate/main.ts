import { writeFile } from 'node:fs/promises';
import { STAGES } from '../../fusion/rules/stages/index.ts';
import { pick } from '../../fusion/rules/stream.ts';
import { inProject } from '../paths.ts';
import { svgChart, textChart } from './chart.ts';
import { checkLine, checksOf } from './checks.ts';
import { readArguments, refuseUsage, threadsOf } from './options.ts';
import { runTrials } from './pool.ts';
import { reportOf } from './report.ts';
import type { BotName, Victory } from './trial.ts';

// Plays every stage with every bot, draws the curve, and fails if it breaks a promise.

const BOTS: readonly BotName[] = ['lookahead', 'greedy', 'random'];

const SEEDS = {
  quick: { random: 100, greedy: 100, lookahead: 5 },
  full: { random: 400, greedy: 400, lookahead: 400 },
};

const { values } = readArguments({
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    write: { type: 'boolean' },
    threads: { type: 'string' },
  },
});
if (values.quick && values.write) refuseUsage('--write keeps a full run, not a quick one.');
const mode = values.quick ? 'quick' : 'full';
const seeds = SEEDS[mode];
const threads = threadsOf(values.threads);

console.error(`Playing ${STAGES.length} stages: the ${mode} run.`);
const results = await runTrials(
  BOTS.flatMap((bot) => STAGES.map((stage) => ({ stage, bot, seeds: mode, runs: seeds[bot] }))),
  threads,
);
const stages = STAGES.map((stage, i) => {
  const by = (bot: BotName): Victory[] => pick(results, BOTS.indexOf(bot) * STAGES.length + i);
  const victories = { random: by('random'), greedy: by('greedy'), lookahead: by('lookahead') };
  return reportOf(stage, victories, seeds);
});
const checks = checksOf(stages);
const passed = checks.every((check) => check.passed);

console.log(
  values.json
    ? JSON.stringify({ mode, seeds, passed, checks, stages }, null, 2)
    : [textChart(stages), '', ...checks.map(checkLine)].join('\n'),
);
if (values.write) {
  const lines = stages.map((stage) => JSON.stringify(stage)).join(',\n');
  const record = `{"seeds":${JSON.stringify(seeds)},"stages":[\n${lines}\n]}\n`;
  await writeFile(inProject('party/fusion/rules/stages/calibration.json'), record);
  await writeFile(inProject('docs/calibration.svg'), svgChart(stages));
}
if (!passed) process.exitCode = 1;
