import type { Tone } from '../core/sound.ts';

const notes = (wave: Tone['wave'], step: number, ...pitches: number[]): Tone[] =>
  pitches.map((hz, i) => ({ wave, hz, delay: i * step, length: step * 2.5, volume: 0.14 }));

const roar: Tone[] = [
  { wave: 'noise', hz: 700, toHz: 1100, length: 1.9, attack: 0.18, volume: 0.5 },
  { wave: 'noise', hz: 2400, length: 1.4, attack: 0.3, volume: 0.12 },
];

/** Two close pitches beat against each other, as the pea in a whistle does. */
const whistle = (delay: number, length: number): Tone[] =>
  [2650, 2690].map((hz) => ({ wave: 'sine', hz, delay, length, attack: 0.03, volume: 0.07 }));

const thump = (hz: number, delay = 0, volume = 0.5): Tone => ({
  wave: 'sine',
  hz,
  toHz: hz / 3,
  length: 0.18,
  delay,
  volume,
});

export const SOUNDS = {
  pick: [{ wave: 'triangle', hz: 520, toHz: 780, length: 0.08 }],
  deal: [{ wave: 'noise', hz: 3000, toHz: 900, length: 0.1, volume: 0.3 }],
  yourMove: notes('sine', 0.08, 660, 880),
  tick: [{ wave: 'square', hz: 1000, length: 0.05, volume: 0.07 }],
  kickOff: whistle(0, 0.7),
  /** The cards turn over, and then two heartbeats. */
  flip: [
    { wave: 'noise', hz: 1200, toHz: 4000, length: 0.18, volume: 0.3 },
    thump(90, 0.4, 0.35),
    thump(80, 0.58, 0.3),
  ],
  golden: notes('triangle', 0.08, 784, 988, 1175, 1568, 1976, 2349),
  wall: [0.2, 0.3, 0.4, 0.5, 0.6].map((delay) => thump(140 + delay * 100, delay, 0.35)),
  nightVision: [{ wave: 'sine', hz: 500, toHz: 3200, length: 0.7, attack: 0.3, volume: 0.08 }],
  strike: [thump(190), { wave: 'noise', hz: 600, toHz: 2600, length: 0.34, attack: 0.1 }],
  net: [{ wave: 'noise', hz: 4200, toHz: 1500, length: 0.35, volume: 0.35 }],
  stop: [thump(260), { wave: 'noise', hz: 1500, length: 0.08, volume: 0.4 }],
  cheer: [...roar, ...notes('triangle', 0.09, 523, 659, 784, 1047)],
  groan: [{ wave: 'noise', hz: 620, toHz: 220, length: 1.3, attack: 0.15, volume: 0.45 }],
  won: [...roar, ...notes('triangle', 0.13, 523, 523, 659, 784, 659, 784, 1047)],
  lost: notes('triangle', 0.22, 392, 370, 349, 294),
  level: [...whistle(0, 0.25), ...whistle(0.3, 0.25), ...whistle(0.6, 0.8)],
} satisfies Record<string, Tone[]>;
