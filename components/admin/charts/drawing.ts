import { nothing, svg, type SVGTemplateResult } from 'lit';
import { stretchesOf, ticksFor } from './scale.ts';

export interface Series {
  label: string;
  /** Bars stack on one another. A note is listed with the values, and not drawn. */
  mark: 'bar' | 'line' | 'dashed' | 'note';
  colour: 'blue' | 'sky' | 'gold' | 'green' | 'pink' | 'grey';
  /** Null where it is unknown. */
  values: readonly (number | null)[];
  write?: (value: number) => string;
}

export interface Unit {
  /** The finest step of an axis. */
  step: number;
  write: (value: number) => string;
  /** Short enough for an axis. */
  tick: (value: number) => string;
}

export interface Figure {
  title: string;
  note: string;
  /** What runs along the bottom: its name, and each place in full and in short. */
  axis: { name: string; places: readonly { label: string; tick: string }[] };
  unit: Unit;
  series: readonly Series[];
}

export const HEIGHT = 220;
const [TOP, BOTTOM, RIGHT] = [10, 26, 6];
const LETTER = 7;
const TICK_ROOM = 56;
const WIDEST_BAR = 32;

/** A figure laid out in real pixels, so that its text is never stretched. */
export class Drawing {
  readonly #bars: Series[];
  readonly #lines: Series[];
  readonly #ticks: number[];
  readonly #left: number;
  readonly #band: number;

  constructor(
    private readonly figure: Figure,
    private readonly width: number,
  ) {
    const { series, axis, unit } = figure;
    this.#bars = series.filter(({ mark }) => mark === 'bar');
    this.#lines = series.filter(({ mark }) => mark === 'line' || mark === 'dashed');
    const extremes = [
      ...axis.places.flatMap((_, at) => [1, -1].map((sign) => this.#pile(at, sign))),
      ...this.#lines.flatMap(({ values }) => values.map((value) => value ?? 0)),
    ];
    this.#ticks = ticksFor(Math.min(...extremes), Math.max(...extremes), unit.step);
    this.#left = 10 + LETTER * Math.max(...this.#ticks.map((tick) => unit.tick(tick).length));
    this.#band = Math.max(1, width - this.#left - RIGHT) / axis.places.length;
  }

  x(at: number): number {
    return this.#left + (at + 0.5) * this.#band;
  }

  placeAt(x: number): number {
    return Math.floor((x - this.#left) / this.#band);
  }

  render(chosen?: number): SVGTemplateResult {
    const band = this.#band;
    const highlight =
      chosen === undefined
        ? nothing
        : svg`<rect class="chosen" x=${this.x(chosen) - band / 2} y=${TOP} width=${band}
            height=${HEIGHT - TOP - BOTTOM} />`;
    return svg`${highlight}${this.#axes()}
      ${this.#bars.map((series, level) => this.#barsOf(series, level))}
      ${this.#lines.toReversed().map((series) => this.#lineOf(series, chosen))}`;
  }

  #y(value: number): number {
    const [low = 0, high = 1] = [this.#ticks[0], this.#ticks.at(-1)];
    return TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  }

  /** The height of the lowest `levels` bars at one place, on one side of zero. */
  #pile(at: number, sign: number, levels = Infinity): number {
    return this.#bars
      .slice(0, levels)
      .map(({ values }) => values[at] ?? 0)
      .filter((value) => Math.sign(value) === sign)
      .reduce((total, value) => total + value, 0);
  }

  #axes(): SVGTemplateResult {
    const { unit, axis } = this.figure;
    const every = Math.ceil(TICK_ROOM / this.#band);
    const levels = this.#ticks.map(
      (tick) => svg`
        <path class=${tick === 0 ? 'zero' : 'level'} d="M${this.#left} ${this.#y(tick)}H${this.width}" />
        <text x=${this.#left - 8} y=${this.#y(tick) + 4} text-anchor="end">${unit.tick(tick)}</text>`,
    );
    // Counted from the end, so that today always has its label.
    const places = axis.places.map(({ tick }, at) => {
      if ((axis.places.length - 1 - at) % every !== 0) return nothing;
      const x = Math.min(this.x(at), this.width - (tick.length * LETTER) / 2);
      return svg`<text x=${x} y=${HEIGHT - 6} text-anchor="middle">${tick}</text>`;
    });
    return svg`${levels}${places}`;
  }

  #barsOf({ values, colour }: Series, level: number): unknown[] {
    const width = Math.min(WIDEST_BAR, this.#band * 0.72);
    return values.map((value, at) => {
      if (!value) return nothing;
      const base = this.#pile(at, Math.sign(value), level);
      const [from, to] = [this.#y(base), this.#y(base + value)];
      return svg`<rect class="bar ${colour}" x=${this.x(at) - width / 2} y=${Math.min(from, to)}
        width=${width} height=${Math.abs(from - to)} rx="1" />`;
    });
  }

  #lineOf({ values, colour, mark }: Series, chosen?: number): SVGTemplateResult[] {
    return stretchesOf(values).map((stretch) => {
      const points = stretch.map(([at, value]) => `${this.x(at)},${this.#y(value)}`).join(' ');
      const dots = stretch
        .filter(([at]) => at === chosen || stretch.length === 1)
        .map(
          ([at, value]) =>
            svg`<circle class=${colour} cx=${this.x(at)} cy=${this.#y(value)} r="4" />`,
        );
      return svg`<polyline class="${mark} ${colour}" points=${points} />${dots}`;
    });
  }
}
