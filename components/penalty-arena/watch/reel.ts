import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { watchVisibility } from '../../core/visibility.ts';
import type { Timekeeper } from '../match/reveal-controller.ts';
import { BEATS } from '../pitch/choreography.ts';

const BREATH_MS = 900;

/** A replay's place among its stops, and whether it moves on by itself. */
export class Reel implements ReactiveController {
  isPlaying = false;
  #stops: readonly MatchView[] = [];
  #position = 0;
  #stopWaiting: (() => void) | undefined;

  constructor(private readonly host: ReactiveControllerHost & Element & { time: Timekeeper }) {
    host.addController(this);
    watchVisibility(host, () => this.pause());
  }

  get view(): MatchView | undefined {
    return this.#stops[this.#position];
  }

  get isAtStart(): boolean {
    return this.#position === 0;
  }

  get isAtEnd(): boolean {
    return this.#position >= this.#stops.length - 1;
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** It rests on the last stop until it is played. */
  load(stops: readonly MatchView[]): void {
    this.#stops = stops;
    this.#moveTo(stops.length - 1);
  }

  /** From where it rests, or from the start if that is the end. */
  play(): void {
    this.#moveTo(this.isAtEnd ? 0 : this.#position, BREATH_MS);
  }

  pause(): void {
    this.#moveTo(this.#position);
  }

  step(by: 1 | -1): void {
    this.#moveTo(this.#position + by);
  }

  #moveTo(position: number, nextInMs?: number): void {
    this.#stopWaiting?.();
    this.#position = Math.max(0, Math.min(this.#stops.length - 1, position));
    this.isPlaying = nextInMs !== undefined && !this.isAtEnd;
    this.host.requestUpdate();
    if (!this.isPlaying) return;
    const next = (): void => this.#moveTo(this.#position + 1, BEATS.end * 1000 + BREATH_MS);
    this.#stopWaiting = this.host.time.after(nextInMs ?? 0, next);
  }
}
