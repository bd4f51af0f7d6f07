import type { Clock } from './clock.ts';

/** A set whose members stay while anything holds them, and for a while after the last lets go. */
export class Lingering {
  readonly #holds = new Map<string, number>();
  /** When each member that nothing holds will leave. The soonest comes first. */
  readonly #leaving = new Map<string, number>();
  #sweptAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly lingerMs: number,
  ) {}

  get size(): number {
    this.#sweep();
    return this.#holds.size + this.#leaving.size;
  }

  has(key: string): boolean {
    return this.#holds.has(key) || (this.#leaving.get(key) ?? 0) > this.clock.now();
  }

  holdsOn(key: string): number {
    return this.#holds.get(key) ?? 0;
  }

  hold(key: string): void {
    this.#holds.set(key, this.holdsOn(key) + 1);
    this.#leaving.delete(key);
  }

  release(key: string): void {
    const holds = this.holdsOn(key) - 1;
    if (holds > 0) return void this.#holds.set(key, holds);
    this.#holds.delete(key);
    if (this.lingerMs === 0) return;
    this.#leaving.set(key, this.clock.now() + this.lingerMs);
    this.#sweep();
  }

  /** Makes it a member for a while, with nothing to hold it. */
  touch(key: string): void {
    this.hold(key);
    this.release(key);
  }

  /** Once a second at most: a map is slow to walk past the many keys that were deleted from it. */
  #sweep(): void {
    const now = this.clock.now();
    if (Math.abs(now - this.#sweptAt) < 1000) return;
    this.#sweptAt = now;
    for (const [key, at] of this.#leaving) {
      if (at > now) return;
      this.#leaving.delete(key);
    }
  }
}
