import type { Runtime } from './runtime.ts';

export interface Rate {
  /** How many a client may have at once. */
  burst: number;
  /** How long it takes to regain one. */
  everyMs: number;
  /** How many clients are remembered. Past that, the one that was quiet longest is forgotten. */
  clients: number;
}

type Process = Pick<Runtime, 'clock'>;

/** A rate for each client, kept in the memory of each server process. */
export class Limiter {
  readonly #rate: Rate;
  /** When each client will have its whole burst again. The least recently counted comes first. */
  readonly #restedAt = new WeakMap<Process, Map<string, number>>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** How long until this client may try again, or 0. Asking costs it nothing. */
  waitMs(process: Process, client: string): number {
    const { burst, everyMs } = this.#rate;
    const restedAt = this.#restedAt.get(process)?.get(client) ?? -Infinity;
    return Math.max(0, restedAt - (burst - 1) * everyMs - process.clock.now());
  }

  count(process: Process, client: string): void {
    const clients = this.#restedAt.get(process) ?? new Map<string, number>();
    this.#restedAt.set(process, clients);
    const from = Math.max(clients.get(client) ?? -Infinity, process.clock.now());
    clients.delete(client);
    clients.set(client, from + this.#rate.everyMs);
    const [quietest = client] = clients.keys();
    if (clients.size > this.#rate.clients) clients.delete(quietest);
  }
}
