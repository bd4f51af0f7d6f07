import type { Clock } from './clock.ts';
import { LIMITS } from './limits.ts';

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
    if (!this.#cancel) this.#check();
  }

  stop(): void {
    this.#cancel?.();
  }

  /** The timer looks at the last sign of life when it fires, so a message never has to move it. */
  #check(): void {
    const silence = this.clock.now() - this.#heardAt;
    if (silence >= LIMITS.deadAfterMs) return this.on.dead();
    const isQuiet = silence >= LIMITS.quietAfterMs;
    if (isQuiet) this.on.quiet();
    const next = this.#heardAt + (isQuiet ? LIMITS.deadAfterMs : LIMITS.quietAfterMs);
    this.#cancel = this.clock.at(next, () => this.#check());
  }
}
