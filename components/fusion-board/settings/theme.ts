import type { Tone } from '../../core/sound.ts';

const BEAT_S = 0.3;
const BEATS = 8;

export const BAR_MS = BEAT_S * BEATS * 1000;

/** Semitones from middle C. The melody keeps to the scale of the board's sounds, so they never clash. */
const BARS: readonly { chord: readonly number[]; melody: readonly (number | null)[] }[] = [
  { chord: [-12, -5, 4], melody: [7, null, 12, null, 14, 16, null, null] },
  { chord: [-15, -8, 0], melody: [14, 12, 9, null, null, null, 7, 9] },
  { chord: [-19, -12, -3], melody: [12, null, 9, null, 12, 14, null, null] },
  { chord: [-17, -10, -1], melody: [14, null, null, 16, 14, null, null, null] },
  { chord: [-12, -5, 4], melody: [16, null, 19, null, 21, 19, 16, null] },
  { chord: [-15, -8, 0], melody: [16, 14, 12, null, null, null, 9, 12] },
  { chord: [-19, -12, -3], melody: [14, null, 12, null, 9, null, 7, null] },
  { chord: [-17, -10, 2], melody: [14, null, null, null, 12, null, null, null] },
];

const hzOf = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

/** The nth bar of an endless tune. The melody rests every third time round. */
export function barOf(n: number): Tone[] {
  const { chord = [], melody = [] } = BARS[n % BARS.length] ?? {};
  const isResting = Math.floor(n / BARS.length) % 3 === 2;
  const harp = [0, 1, 2, 1, 0, 1, 2, 1].map((note, beat): Tone => ({
    wave: 'triangle',
    hz: hzOf(chord[note] ?? 0),
    delay: beat * BEAT_S,
    length: 3 * BEAT_S,
    attack: 0.02,
    volume: note === 0 ? 0.13 : 0.07,
  }));
  const bells = melody.flatMap((note, beat): Tone[] =>
    note === null || isResting
      ? []
      : [{ wave: 'sine', hz: hzOf(note), delay: beat * BEAT_S, length: 4 * BEAT_S, volume: 0.11 }],
  );
  return [...harp, ...bells];
}
