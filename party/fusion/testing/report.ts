import { STAGES } from '../rules/stages.ts';
import { greedyBot, randomBot } from '../rules/testing/bots.ts';
import { measureStage } from '../rules/testing/difficulty.ts';

// Prints the table of stages in docs/fusion.md: npx tsx party/fusion/testing/report.ts

const RUNS = 1000;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const lines = STAGES.map((stage) => {
  const greedy = measureStage(stage, greedyBot, RUNS);
  const random = measureStage(stage, randomBot, RUNS);
  const shares = [random.winRate, greedy.winRate, greedy.twoStars, greedy.threeStars];
  return `| ${[stage.id, stage.moves, ...shares.map(percent)].join(' | ')} |\n`;
});
process.stdout.write(lines.join(''));
