export interface Clock {
  now(): number;
  /** Calls back at an instant, unless the returned function is called first. */
  at(instant: number, callback: () => void): () => void;
}

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  at(instant, callback) {
    const timer = setTimeout(callback, Math.min(instant - Date.now(), LONGEST_TIMEOUT));
    return () => clearTimeout(timer);
  },
};

/** A clock that stands still until a test moves it. */
export class ManualClock implements Clock {
  #now: number;
  readonly #timers = new Set<{ instant: number; callback: () => void }>();

  constructor(start = Date.UTC(2030, 0, 1, 12)) {
    this.#now = start;
  }

  now(): number {
    return this.#now;
  }

  at(instant: number, callback: () => void): () => void {
    const timer = { instant, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Fires each timer at its own instant, and awaits `settle` before it looks for the next. */
  async advance(ms: number, settle?: () => Promise<void>): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      await settle?.();
      const [next] = [...this.#timers].sort((a, b) => a.instant - b.instant);
      if (!next || next.instant > end) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.instant);
      next.callback();
    }
    this.#now = end;
  }
}
