import { readdir, readFile, writeFile } from 'node:fs/promises';
import { STAGES } from '../../fusion/rules/stages/index.ts';
import { pick } from '../../fusion/rules/stream.ts';
import { inProject } from '../paths.ts';
import { AMPLE_MOVES, fit, refitted } from './fit.ts';
import { countOf, readArguments, threadsOf } from './options.ts';
import { runTrials } from './pool.ts';
import { percent } from './report.ts';
import { targetWinRate } from './target.ts';
import { MAX_RUNS } from './trial.ts';

// Measures the moves and star scores of the stages that are named, or of all of them.

const { values, positionals } = readArguments({
  allowPositionals: true,
  options: {
    write: { type: 'boolean' },
    seeds: { type: 'string', default: '400' },
    threads: { type: 'string' },
  },
});
const runs = countOf('--seeds', values.seeds, MAX_RUNS);
const named = positionals.map((id) => pick(STAGES, countOf('A stage', id, STAGES.length) - 1));
const stages = named.length > 0 ? named : STAGES;

const results = await runTrials(
  stages.map((stage) => ({
    stage: { ...stage, moves: AMPLE_MOVES },
    bot: 'greedy',
    seeds: 'tuning',
    runs,
  })),
  threadsOf(values.threads),
);

const fits = stages.map(({ id }, i) => {
  const victories = pick(results, i);
  const fitted = fit(victories, runs, targetWinRate(id));
  const wins = victories.filter(({ swaps }) => swaps <= fitted.moves).length;
  const [aim, got] = [percent(targetWinRate(id)), percent(wins / runs)];
  const stars = fitted.starScores.join(' ');
  console.log(`stage ${id}: ${fitted.moves} moves, stars at ${stars}, wins ${got} (aim ${aim})`);
  return { id, fitted };
});

if (values.write) {
  const folder = inProject('party/fusion/rules/stages');
  for (const name of await readdir(folder)) {
    if (name.endsWith('.test.ts')) continue;
    const before = await readFile(`${folder}/${name}`, 'utf8');
    const after = fits.reduce((source, { id, fitted }) => refitted(source, id, fitted), before);
    if (after !== before) await writeFile(`${folder}/${name}`, after);
  }
}
