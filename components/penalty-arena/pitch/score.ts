/** Where a layer is, in units of the drawing and degrees, from its parent's origin. */
export interface Placement {
  x?: number;
  y?: number;
  turn?: number;
  size?: number;
  /** Stretches it across, on top of `size`. -1 mirrors it. */
  width?: number;
}

/** A layer's box is 100 units wide, so a percentage of it is a unit at any size of screen. */
export const transformOf = ({ x = 0, y = 0, turn = 0, size = 1, width = 1 }: Placement): string =>
  `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${size * width}, ${size})`;

export const EASE = {
  none: 'linear',
  in: 'cubic-bezier(.33, 0, .67, .33)',
  out: 'cubic-bezier(.33, .67, .67, 1)',
  sharplyOut: 'cubic-bezier(.2, 1, .4, 1)',
  inOut: 'cubic-bezier(.65, 0, .35, 1)',
  pop: 'cubic-bezier(.3, 1.9, .6, 1)',
  windUp: 'cubic-bezier(.65, -.35, .35, 1.35)',
} as const;

interface Key<Value> {
  at: number;
  value: Value;
  /** Of the way from this key to the next. */
  easing?: string;
}

/** What one layer does. Times are in seconds; write its moves, and its fades, in their order. */
export class Track {
  readonly places: Key<Placement>[] = [];
  readonly opacities: Key<number>[] = [];
  #place: Placement;
  #opacity: number;

  constructor({ opacity = 1, ...place }: Placement & { opacity?: number }) {
    this.#place = place;
    this.#opacity = opacity;
    if (Object.keys(place).length > 0) this.places.push({ at: 0, value: place });
  }

  move(at: number, seconds: number, change: Placement, easing: string = EASE.out): this {
    const value = { ...this.#place, ...change };
    this.places.push({ at, value: this.#place, easing }, { at: at + seconds, value });
    this.#place = value;
    return this;
  }

  /** In no time, it is a cut. */
  fade(at: number, seconds: number, value: number): this {
    this.opacities.push({ at, value: this.#opacity }, { at: at + seconds, value });
    this.#opacity = value;
    return this;
  }
}

/** A scene written out ahead of time, as transforms and opacities of named layers. */
export class Score {
  readonly #tracks = new Map<string, Track>();

  constructor(readonly seconds: number) {}

  /** `start` counts the first time that a layer is named. */
  layer(name: string, start: Placement & { opacity?: number } = {}): Track {
    const track = this.#tracks.get(name) ?? new Track(start);
    this.#tracks.set(name, track);
    return track;
  }

  /** Each property is held out to both ends, so no animation starts or stops in mid-scene. */
  keyframesOf(name: string): Keyframe[] | undefined {
    const track = this.#tracks.get(name);
    if (!track) return undefined;
    const frames = [
      ...this.#held(track.places, (place) => ({ transform: transformOf(place) })),
      ...this.#held(track.opacities, (opacity) => ({ opacity })),
    ];
    return frames.sort((a, b) => a.offset - b.offset);
  }

  #held<Value>(
    keys: Key<Value>[],
    style: (value: Value) => Keyframe,
  ): (Keyframe & { offset: number })[] {
    const [first, last] = [keys[0], keys.at(-1)];
    if (!first || !last) return [];
    const all: Key<Value>[] = [{ ...first, at: 0 }, ...keys, { ...last, at: this.seconds }];
    return all.map(({ at, value, easing = EASE.none }) => ({
      ...style(value),
      easing,
      // Rounded, or a move could end a hair after the next one starts.
      offset: Math.min(1, Math.round((at / this.seconds) * 1e4) / 1e4),
    }));
  }
}
