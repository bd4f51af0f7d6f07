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

interface Key {
  at: number;
  style: { transform: string } | { opacity: number };
  /** Of the way from this key to the next. */
  easing?: string;
}

/** Whole ones, or a move could end a hair after the next one starts. */
const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

/** The keys of one property, with the first and the last held out to the ends of the animation. */
function held(keys: Key[], delay: number, duration: number): (Keyframe & { offset: number })[] {
  const frames = keys.map(({ at, style, easing = EASE.none }) => ({
    ...style,
    easing,
    offset: (milliseconds(at) - delay) / duration,
  }));
  const [first, last] = [frames[0], frames.at(-1)];
  return first && last ? [{ ...first, offset: 0 }, ...frames, { ...last, offset: 1 }] : [];
}

/** What one layer does. Times are in seconds; write its moves, and its fades, in their order. */
export class Track {
  readonly #places: Key[] = [];
  readonly #opacities: Key[] = [];
  #place: Placement;
  #opacity: number;

  constructor({ opacity = 1, ...place }: Placement & { opacity?: number }) {
    this.#place = place;
    this.#opacity = opacity;
  }

  move(at: number, seconds: number, change: Placement, easing: string = EASE.out): this {
    this.#places.push({ at, style: { transform: transformOf(this.#place) }, easing });
    this.#place = { ...this.#place, ...change };
    this.#places.push({ at: at + seconds, style: { transform: transformOf(this.#place) } });
    return this;
  }

  /** In no time, it is a cut. */
  fade(at: number, seconds: number, opacity: number): this {
    this.#opacities.push(
      { at, style: { opacity: this.#opacity } },
      { at: at + seconds, style: { opacity } },
    );
    this.#opacity = opacity;
    return this;
  }

  /** It runs only from its first change to its last, and costs nothing outside them. */
  animate(layer: Element): Animation | undefined {
    const times = [...this.#places, ...this.#opacities].map(({ at }) => milliseconds(at));
    if (times.length === 0) return undefined;
    // A cut on the very first or last instant would be lost, so each end has a margin.
    const delay = Math.min(...times) - 1;
    const duration = Math.max(...times) + 1 - delay;
    const keyframes = [this.#places, this.#opacities]
      .flatMap((keys) => held(keys, delay, duration))
      .sort((a, b) => a.offset - b.offset);
    return layer.animate(keyframes, { delay, duration, fill: 'both' });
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

  animate(layer: Element): Animation | undefined {
    return this.#tracks.get(layer.getAttribute('data-layer') ?? '')?.animate(layer);
  }
}
