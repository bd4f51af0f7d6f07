import { mean, percent, rounded, type StageReport } from './report.ts';
import { TOOTH_LENGTH } from './target.ts';
import type { BotName } from './trial.ts';

export interface Check {
  readonly name: string;
  /** A share, or a difference of two, like its bounds. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly passed: boolean;
}

const check = (name: string, value: number, min: number, max = 1): Check => ({
  name,
  value: rounded(value),
  min,
  max,
  passed: value >= min && value <= max,
});

/** What the campaign's curve promises. */
export function checksOf(stages: readonly StageReport[]): Check[] {
  const average = (bot: BotName, first: number, last = Infinity): number =>
    mean(stages.filter(({ id }) => id >= first && id <= last).map(({ winRate }) => winRate[bot]));
  const greedy = (first: number, last: number): number => average('greedy', first, last);
  const [one, two, three] = [greedy(1, 20), greedy(21, 40), greedy(41, 60)];
  const reliefs = stages
    .slice(0, -1)
    .filter(({ id }) => id % TOOTH_LENGTH === 0)
    .map(({ id }) => greedy(id + 1, id + 2) - greedy(id - 1, id));
  const hardest = Math.min(...stages.map(({ winRate }) => winRate.greedy));
  const skill = average('lookahead', 10) - average('random', 10);

  return [
    check('Greedy wins, stages 1 to 5', greedy(1, 5), 0.9),
    check('Greedy wins, world 3', three, 0.35, 0.5),
    check('Greedy wins, hardest stage', hardest, 0.2),
    check('Smaller fall from a world to the next', Math.min(one - two, two - three), 0.1),
    check('Saw-tooth: the rise into each new tooth', mean(reliefs), 0.08),
    check('Look-ahead over random, from stage 10', skill, 0.25),
    check('Greedy victories with two stars', mean(stages.map((s) => s.twoStars)), 0.55, 0.8),
    check('Greedy victories with three stars', mean(stages.map((s) => s.threeStars)), 0.15, 0.35),
  ];
}

export function checkLine({ name, value, min, max, passed }: Check): string {
  const bounds = max < 1 ? `${percent(min)} to ${percent(max)}` : `at least ${percent(min)}`;
  return `${passed ? 'ok  ' : 'FAIL'} ${name}: ${percent(value)} (${bounds})`;
}
