import type { Problem, Result } from '../../party/platform/rules/result.ts';
import { isFull, isPassing } from '../client/problems.ts';
import type { Connected } from './game-element.ts';
import { Presence } from './presence.ts';
import type { ConnectionStatus } from './room-controller.ts';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

/**
 * Repeats one HTTP request until the server answers it, with the statuses of a room's connection:
 * `connecting` in flight, `offline` or `full` between tries, `closed` when refused, and otherwise `idle`.
 */
export class RequestController {
  #status: ConnectionStatus = 'idle';
  #problem?: Problem;
  /** Also identifies the present request, so that an older one's answer is ignored. */
  #attempt?: () => Promise<void>;
  #cancelPause?: () => void;
  /** The request has not been sent, since its element is not there for it. */
  #isHeld = false;
  readonly #host: Connected;
  readonly #presence: Presence;
  readonly #isQuiet: boolean;

  /** A `quiet` one fires no `vira-error`. */
  constructor(host: Connected, { quiet = false } = {}) {
    this.#isQuiet = quiet;
    const tryIfOffline = (): void =>
      ['offline', 'full'].includes(this.#status) ? this.retry() : undefined;
    this.#host = host;
    this.#presence = new Presence(host, {
      suspend: () => this.#cancelPause?.(),
      resume: () => (this.#isHeld ? this.retry() : tryIfOffline()),
      nudge: tryIfOffline,
    });
  }

  get status(): ConnectionStatus {
    return this.#status;
  }

  /** Why the status is `closed`. */
  get problem(): Problem | undefined {
    return this.#problem;
  }

  /** Replaces any earlier request. `answered` runs once, on success. */
  run<Value>(request: () => Promise<Result<Value>>, answered: (value: Value) => void): void {
    const { clock } = this.#host.client.transport;
    let failures = 0;
    const attempt = async (): Promise<void> => {
      this.#cancelPause?.();
      const reply = await request();
      if (this.#attempt !== attempt) return;
      if (reply.ok) {
        this.cancel();
        return answered(reply.value);
      }
      const passing = isPassing(reply.error);
      if ((failures++ === 0 || !passing) && !this.#isQuiet)
        this.#host.emit('vira-error', reply.error);
      if (!passing) return this.#become('closed', reply.error);
      this.#become(isFull(reply.error) ? 'full' : 'offline');
      if (this.#presence.isSuspended) return;
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
      this.#cancelPause?.();
      this.#cancelPause = clock.at(clock.now() + pause, () => void attempt());
    };
    this.#attempt = attempt;
    this.retry();
  }

  retry(): void {
    if (!this.#attempt) return;
    this.#become('connecting');
    this.#isHeld = this.#presence.isSuspended;
    if (!this.#isHeld) void this.#attempt();
  }

  cancel(): void {
    this.#attempt = undefined;
    this.#cancelPause?.();
    this.#become('idle');
  }

  #become(status: ConnectionStatus, problem?: Problem): void {
    this.#status = status;
    this.#problem = problem;
    this.#host.requestUpdate();
  }
}
