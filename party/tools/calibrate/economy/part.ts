import { writeFile } from 'node:fs/promises';
import { STAGES } from '../../../fusion/rules/stages/index.ts';
import { inProject } from '../../paths.ts';
import type { Part, Plan } from '../plan.ts';
import { runLives } from '../pool.ts';
import { lifeSvg, lifeText } from './chart.ts';
import { lifeCheckLine, lifeChecksOf, summaryOf } from './checks.ts';
import { DAYS, PACE } from './pace.ts';

const PLAYERS = { quick: 2, full: 12 };

const FIRST_SEED = 1001;

/** Lives the free player's days with several seeds. */
export async function economyPart({ mode, threads, write }: Plan): Promise<Part> {
  console.error(`Playing ${DAYS} days of ${PLAYERS[mode]} free players.`);
  const seeds = Array.from({ length: PLAYERS[mode] }, (_, i) => FIRST_SEED + i);
  const lives = await runLives(seeds, threads);
  const players = lives.map((life) => ({ ...summaryOf(life, STAGES.length), days: life.days }));
  const checks = lifeChecksOf(players, DAYS);
  const passed = checks.every((check) => check.passed);
  if (write) await writeFile(inProject('docs/economy.svg'), lifeSvg(lives));
  return {
    passed,
    text: [lifeText(lives), '', ...checks.map(lifeCheckLine)].join('\n'),
    json: { economy: { passed, pace: PACE, checks, players } },
  };
}
