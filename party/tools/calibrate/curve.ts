import { writeFile } from 'node:fs/promises';
import { STAGES } from '../../fusion/rules/stages/index.ts';
import { pick } from '../../fusion/rules/stream.ts';
import { inProject } from '../paths.ts';
import { svgChart, textChart } from './chart.ts';
import { checkLine, checksOf } from './checks.ts';
import type { Part, Plan } from './plan.ts';
import { runTrials } from './pool.ts';
import { reportOf } from './report.ts';
import type { BotName, Victory } from './trial.ts';

const BOTS: readonly BotName[] = ['lookahead', 'greedy', 'random'];

const SEEDS = {
  quick: { random: 100, greedy: 100, lookahead: 5 },
  full: { random: 400, greedy: 400, lookahead: 400 },
};

/** Plays every stage with every bot. */
export async function curvePart({ mode, threads, write }: Plan): Promise<Part> {
  console.error(`Playing ${STAGES.length} stages: the ${mode} run.`);
  const seeds = SEEDS[mode];
  const results = await runTrials(
    BOTS.flatMap((bot) => STAGES.map((stage) => ({ stage, bot, seeds: mode, runs: seeds[bot] }))),
    threads,
  );
  const stages = STAGES.map((stage, i) => {
    const by = (bot: BotName): Victory[] => pick(results, BOTS.indexOf(bot) * STAGES.length + i);
    const victories = { random: by('random'), greedy: by('greedy'), lookahead: by('lookahead') };
    return reportOf(stage, victories, seeds);
  });
  if (write) {
    const lines = stages.map((stage) => JSON.stringify(stage)).join(',\n');
    const record = `{"seeds":${JSON.stringify(seeds)},"stages":[\n${lines}\n]}\n`;
    await writeFile(inProject('party/fusion/rules/stages/calibration.json'), record);
    await writeFile(inProject('docs/calibration.svg'), svgChart(stages));
  }
  const checks = checksOf(stages);
  return {
    passed: checks.every((check) => check.passed),
    text: [textChart(stages), '', ...checks.map(checkLine)].join('\n'),
    json: { seeds, checks, stages },
  };
}
