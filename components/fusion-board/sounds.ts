import type { Sound, Tone } from '../core/sound.ts';

/** Semitones of the major pentatonic scale, in which any run of notes sounds right. */
const SCALE = [0, 2, 4, 7, 9];
const HIGHEST_DEGREE = 12;

function hzOf(degree: number): number {
  const octave = Math.floor(degree / SCALE.length);
  return 523 * 2 ** (octave + (SCALE[degree - octave * SCALE.length] ?? 0) / 12);
}

/** Notes of the scale, one every `gap` seconds. */
const tune = (degrees: number[], gap: number, length = 0.25): Tone[] =>
  degrees.map((degree, i) => ({
    wave: 'triangle',
    hz: hzOf(degree),
    delay: i * gap,
    length,
    volume: 0.16,
  }));

const CUES = {
  pick: () => [{ wave: 'sine', hz: 660, toHz: 780, length: 0.06, volume: 0.1 }],
  swap: () => [{ wave: 'noise', hz: 900, toHz: 2400, length: 0.13, attack: 0.04, volume: 0.12 }],
  refuse: () => [{ wave: 'triangle', hz: 220, toHz: 140, length: 0.18, delay: 0.14 }],
  pop: (wave: number) => [
    { wave: 'sine', hz: 320, toHz: 900, length: 0.06, volume: 0.14 },
    ...tune([Math.min(wave, HIGHEST_DEGREE), Math.min(wave, HIGHEST_DEGREE) + 2], 0.05),
  ],
  crack: () => [{ wave: 'noise', hz: 6500, toHz: 3200, length: 0.16 }],
  land: () => [{ wave: 'sine', hz: 170, toHz: 110, length: 0.07, volume: 0.08 }],
  collect: (place: number) => tune([7 + place], 0, 0.09).map((tone) => ({ ...tone, volume: 0.07 })),
  crumble: () => [{ wave: 'noise', hz: 520, toHz: 160, length: 0.22, volume: 0.3 }],
  snap: () => [{ wave: 'square', hz: 1900, toHz: 1300, length: 0.09, volume: 0.06 }],
  hit: () => [{ wave: 'square', hz: 170, toHz: 60, length: 0.16, volume: 0.12 }],
  warn: () => [{ wave: 'sawtooth', hz: 110, toHz: 82, length: 0.45, attack: 0.1, volume: 0.1 }],
  rewind: () => tune([8, 7, 5, 3, 2, 0], 0.045, 0.1),
  hatch: () => tune([3, 5, 7, 10], 0.045),
  sweep: () => [{ wave: 'noise', hz: 3200, toHz: 450, length: 0.34, volume: 0.26 }],
  boom: () => [
    { wave: 'sine', hz: 190, toHz: 45, length: 0.42, volume: 0.32 },
    { wave: 'noise', hz: 800, toHz: 110, length: 0.45, volume: 0.26 },
  ],
  summon: () => [
    { wave: 'sawtooth', hz: 90, toHz: 330, length: 0.55, attack: 0.35, volume: 0.08 },
    ...tune([0, 2, 3, 5, 7, 8], 0.07),
  ],
  stir: () => tune([5, 2, 6, 3, 7, 4, 8], 0.07, 0.12),
  victory: () => [
    ...tune([0, 2, 3, 5, 3], 0.13),
    ...tune([5, 7, 8], 0, 0.9).map((tone) => ({ ...tone, delay: 0.65 })),
  ],
  defeat: () => tune([-1, -2, -3, -6], 0.2, 0.4),
} satisfies Record<string, (pitch: number) => Tone[]>;

export type Cue = keyof typeof CUES;

/** The cues that are felt too, and for how many milliseconds. */
export const VIBRATIONS: Partial<Record<Cue, number>> = {
  pop: 8,
  refuse: 15,
  hatch: 20,
  crumble: 20,
  sweep: 25,
  boom: 45,
};

/** A storm fires a dozen blasts at once, and as many copies of one sound would only distort. */
const SAME_CUE_MS = 70;

/** Plays a cue, and says whether it was due. `pitch` raises it by a note for each wave. */
export function cuePlayer(sound: Sound): (cue: Cue, pitch?: number) => boolean {
  const lastPlayed = new Map<Cue, number>();
  return (cue, pitch = 0) => {
    const now = performance.now();
    if (now - (lastPlayed.get(cue) ?? -Infinity) < SAME_CUE_MS) return false;
    lastPlayed.set(cue, now);
    sound.play(CUES[cue](pitch));
    return true;
  };
}
