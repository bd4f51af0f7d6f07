import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { BEATS } from '../pitch/choreography.ts';

/** The server's time, and a way to wait that tests can move. */
export interface Timekeeper {
  now: () => number;
  /** Returns the way to cancel. */
  after: (ms: number, then: () => void) => () => void;
}

/**
 * Keeps the newest kick on the screen for a moment. The view has already moved on and play goes by
 * that; this only holds back the score, so that it does not give the kick away.
 */
export class RevealController implements ReactiveController {
  reveal: Reveal | undefined;
  /** The match as it was before that kick. */
  before: MatchView | undefined;
  hasArrived = false;
  #stopWaiting: (() => void) | undefined;

  constructor(private readonly host: ReactiveControllerHost & { time: Timekeeper }) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.end();
  }

  follow(before: MatchView, now: MatchView): void {
    if (now.history.length === before.history.length) return;
    this.end();
    // A replay can step back, and there is nothing to act out in that.
    if (now.history.length < before.history.length) return;
    this.reveal = now.history.at(-1);
    this.before = before;
    this.#stopWaiting = this.host.time.after(BEATS.end * 1000, () => this.end());
  }

  arrive(reveal: Reveal): void {
    if (reveal !== this.reveal) return;
    this.hasArrived = true;
    this.host.requestUpdate();
  }

  end(): void {
    this.#stopWaiting?.();
    this.reveal = this.before = undefined;
    this.hasArrived = false;
    this.host.requestUpdate();
  }
}
