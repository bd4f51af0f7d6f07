import type { Clock } from './clock.ts';
import { LIMITS } from './limits.ts';

/** A timer that fires this late shows that the server stood still, and may have frames yet to read. */
const STALL_MS = 1000;

/** Finds a socket that died without closing, as one does when a phone loses its signal. */
export class Pulse {
  #heardAt = 0;
  #cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly on: { quiet(): void; dead(): void },
  ) {}

  heard(): void {
    this.#heardAt = this.clock.now();
  }

  start(): void {
    if (!this.#cancel) this.#check(this.clock.now());
  }

  stop(): void {
    this.#cancel?.();
  }

  /** The timer looks at the last sign of life when it fires, so a message never has to move it. */
  #check(dueAt: number): void {
    const now = this.clock.now();
    const silence = now - this.#heardAt;
    if (silence >= LIMITS.deadAfterMs && now - dueAt < STALL_MS) return this.on.dead();
    const isQuiet = silence >= LIMITS.quietAfterMs;
    if (isQuiet) this.on.quiet();
    const next = isQuiet
      ? now + LIMITS.deadAfterMs - LIMITS.quietAfterMs
      : this.#heardAt + LIMITS.quietAfterMs;
    this.#cancel = this.clock.at(next, () => this.#check(next));
  }
}
