import type { Tone } from '../../core/sound.ts';

/** The lid's knock, a rising chord, and coins. */
export const OPENING: readonly Tone[] = [
  { wave: 'triangle', hz: 180, toHz: 70, length: 0.14, volume: 0.35 },
  { wave: 'noise', hz: 900, toHz: 5000, length: 0.4, attack: 0.1, volume: 0.1 },
  ...[523, 659, 784, 1047].map((hz, i): Tone => ({
    wave: 'triangle',
    hz,
    length: 0.5,
    delay: 0.1 + i * 0.07,
  })),
  ...[2093, 2637, 2349, 3136, 2637].map((hz, i): Tone => ({
    wave: 'sine',
    hz,
    length: 0.16,
    delay: 0.42 + i * 0.09,
    volume: 0.08,
  })),
];
