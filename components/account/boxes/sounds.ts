import type { Tone } from '../../core/sound.ts';

/** Something inside wants out: each knock is higher than the last. */
export const knock = (count: number): Tone[] => [
  { wave: 'triangle', hz: 150 + 45 * count, toHz: 70, length: 0.14, volume: 0.35 },
  { wave: 'noise', hz: 900 + 300 * count, length: 0.06, volume: 0.15 },
];

export const FANFARE: Tone[] = [
  { wave: 'noise', hz: 600, toHz: 6000, length: 0.35, volume: 0.18 },
  ...[523, 659, 784, 1047, 1319].map((hz, step): Tone => ({
    wave: 'triangle',
    hz,
    length: 0.5,
    delay: 0.07 * step,
    volume: 0.16,
  })),
];
