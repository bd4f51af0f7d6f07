import { pick } from '../../fusion/rules/stream.ts';

export const TOOTH_LENGTH = 5;

/** The greedy bot's win rate at the first and the last stage of each tooth: four to a world. */
const TEETH: readonly (readonly [number, number])[] = [
  [1, 0.94],
  [0.96, 0.74],
  [0.9, 0.68],
  [0.85, 0.56],
  [0.83, 0.58],
  [0.76, 0.5],
  [0.72, 0.48],
  [0.66, 0.4],
  [0.57, 0.36],
  [0.53, 0.33],
  [0.52, 0.34],
  [0.48, 0.33],
];

/** The saw-tooth that the tuner aims at: five stages that tighten, then relief. */
export function targetWinRate(stage: number): number {
  const [first, last] = pick(TEETH, Math.floor((stage - 1) / TOOTH_LENGTH));
  return first + ((last - first) * ((stage - 1) % TOOTH_LENGTH)) / (TOOTH_LENGTH - 1);
}
