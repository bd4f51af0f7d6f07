import type { Tone } from '../../core/sound.ts';

/** An egg settles into straw. */
export const NESTLE: readonly Tone[] = [
  { wave: 'noise', hz: 2400, toHz: 900, length: 0.18, volume: 0.08 },
  { wave: 'sine', hz: 330, toHz: 520, length: 0.16, volume: 0.2 },
];

export const HURRY: readonly Tone[] = [
  { wave: 'triangle', hz: 400, toHz: 1600, length: 0.3, volume: 0.15 },
];

/** Each crack is sharper than the last. */
export const crack = (count: number): readonly Tone[] => [
  { wave: 'noise', hz: 2000 + count * 1200, length: 0.06, volume: 0.25 },
  { wave: 'triangle', hz: 220 + count * 90, toHz: 120, length: 0.09, volume: 0.25 },
];
