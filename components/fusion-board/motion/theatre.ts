import { ContextConsumer } from '@lit/context';
import type { ReactiveController } from 'lit';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { Timelines, type Timeline } from '../../core/timelines.ts';
import { watchVisibility } from '../../core/visibility.ts';
import { preferencesContext } from '../settings/preferences.ts';
import { cuePlayer, VIBRATIONS, type Cue } from '../sounds.ts';
import { Easel, TRAY_HEIGHT } from './easel.ts';
import type { Script } from './script.ts';
import type { Spot } from './sprite.ts';
import { strings } from './strings.ts';

/** The most device pixels to a CSS pixel, by quality. The eye cannot follow more on moving pieces. */
const DENSITY = { high: 2, low: 1.25 };

/** The element that shows a board. It is as wide as the board, and has the tray at its top. */
export interface Venue extends InnerElement {
  frame: { view: RunView };
  readonly: boolean;
  counterOf: (goal: number) => Element | null | undefined;
  bossOf: () => Element | null | undefined;
  companionOf: () => Element | null | undefined;
}

/** The parts of the page that the board's animations work with. */
export class Theatre implements ReactiveController {
  readonly canvas = document.createElement('canvas');
  readonly bench = document.createElementNS('http://www.w3.org/2000/svg', 'g');
  readonly easel = new Easel(this.canvas, this.bench);
  readonly motion: Timelines;
  readonly locale: Locale<(typeof strings)['en']>;
  /** Where each goal's counter is, the boss and the player's dragon, as last measured. */
  counters: (Spot | undefined)[] = [];
  boss: Spot | undefined;
  companion: Spot | undefined;

  readonly #host: Venue;
  readonly #preferences: ContextConsumer<typeof preferencesContext, Venue>;
  readonly #play: ReturnType<typeof cuePlayer>;
  readonly #resizes = new ResizeObserver(() => this.measure());

  constructor(host: Venue) {
    this.#host = host;
    this.motion = new Timelines(host);
    this.locale = new Locale(host, strings);
    this.#play = cuePlayer(new Sound(host));
    this.#preferences = new ContextConsumer(host, {
      context: preferencesContext,
      subscribe: true,
      callback: () => queueMicrotask(() => this.measure()),
    });
    this.canvas.ariaHidden = 'true';
    host.addController(this);
    watchVisibility(host, this.easel.redraw);
  }

  /** Whether to show what is only ornament. */
  get isLavish(): boolean {
    return this.#preferences.value?.quality !== 'low';
  }

  hostConnected(): void {
    this.#resizes.observe(this.#host);
    this.easel.redraw();
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  /** Reads the page's layout once for a move, so that no frame of its cascade has to. */
  measure(): void {
    const host = this.#host;
    if (!host.hasUpdated || !host.isConnected) return;
    const { board, goals } = host.frame.view;
    // The host page may scale us, so places are taken as fractions of our own rectangle.
    const own = host.getBoundingClientRect();
    const cell = own.width / board.columns;
    const spotOf = (target?: Element | null): Spot | undefined => {
      const box = target?.getBoundingClientRect();
      if (!box?.width || !cell) return undefined;
      return {
        x: (box.x + box.width / 2 - own.x) / cell - 0.5,
        y: (box.y + box.height / 2 - own.y) / cell - 0.5 - TRAY_HEIGHT,
      };
    };
    this.counters = goals.map((_, goal) => spotOf(host.counterOf(goal)));
    this.boss = spotOf(host.bossOf());
    this.companion = spotOf(host.companionOf());
    this.easel.fit(
      { x: board.columns - 1, y: board.rows - 1 },
      // In whole cells, so that a counter which shifts a little does not resize the canvas.
      [...this.counters, this.boss, this.companion].flatMap((spot) =>
        spot ? { x: Math.round(spot.x), y: Math.floor(spot.y) } : [],
      ),
      cell && parseFloat(getComputedStyle(host).width) / board.columns,
      Math.min(devicePixelRatio, DENSITY[this.isLavish ? 'high' : 'low']),
    );
  }

  /** Plays a script. `arrange` may add to its timeline. */
  perform(script: Script, arrange?: (timeline: Timeline) => void, motion = this.motion): void {
    // A little over, since GSAP rounds what it writes.
    const time = script.duration + 0.001;
    const clock = { time, duration: time, ease: 'none', lazy: false, onUpdate: this.easel.redraw };
    void motion.play((timeline) => {
      timeline.to(script, clock, 0);
      arrange?.(timeline);
    });
  }

  /** A board that is only watched is silent. */
  sound(cue: Cue, pitch?: number): void {
    if (this.#host.readonly || !this.#play(cue, pitch)) return;
    const ms = VIBRATIONS[cue];
    if (ms) this.#preferences.value?.vibrate(ms);
  }

  shake(pixels: number): void {
    if (!this.isLavish || this.motion.isInstant) return;
    const keyframes = [0, -1, 0.8, -0.5, 0.3, 0].map((k) => ({
      transform: `translate(${k * pixels}px, ${-0.7 * k * pixels}px)`,
    }));
    this.canvas.closest('.grid')?.animate(keyframes, 300);
  }
}
