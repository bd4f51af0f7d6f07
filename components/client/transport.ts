export interface Clock {
  now(): number;
  /** Calls back at an instant, unless the returned function is called first. */
  at(instant: number, callback: () => void): () => void;
}

/** Where a device keeps its session and preferences. A `Map` is one. */
export interface KeyValue {
  get(key: string): string | undefined;
  set(key: string, value: string): unknown;
  delete(key: string): unknown;
}

/** All that the client needs from the world. Tests and stories swap it for an in-memory server. */
export interface Transport {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** The global one, if absent. */
  WebSocket?: unknown;
  clock: Clock;
  store: KeyValue;
}

/** About 25 days. A longer delay overflows, and rings at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function networkTransport(store: KeyValue = new Map()): Transport {
  return {
    fetch: (url, init) => fetch(url, init),
    clock: {
      now: () => Date.now(),
      at(instant, callback) {
        const timer = setTimeout(callback, Math.min(instant - Date.now(), LONGEST_TIMER_MS));
        return () => clearTimeout(timer);
      },
    },
    store,
  };
}
