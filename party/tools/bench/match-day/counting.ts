// Runs on workerd, around the real rooms. They share one isolate there, and so these counts.
import type { Env } from '../../../platform/host.ts';
import type { Fetcher } from '../../../platform/hosts/workerd.ts';

/** By `writes.<party>`, `requests.<party>` and `alarms.<party>`. */
export type Counts = Record<string, number>;

interface State {
  storage: object;
}
type Durable = new (state: State, env: Env) => Fetcher & { alarm(): Promise<void> };
interface Worker {
  fetch(request: Request, env: Env, ...rest: unknown[]): Promise<Response>;
}

const WRITING = ['put', 'delete', 'deleteAll', 'setAlarm', 'deleteAlarm'];
const UNCOUNTED = ['sql', 'kv', 'transaction', 'transactionSync'];

const counts: Counts = {};
const count = (name: string): void => void (counts[name] = (counts[name] ?? 0) + 1);

/** Calls with no `await` between them are one write. workerd may join more, and never fewer. */
function watched(storage: object, party: string): object {
  let isWriting = false;
  return new Proxy(storage, {
    get(target, name: string) {
      if (UNCOUNTED.includes(name)) throw new Error(`Writes through ${name} are not counted.`);
      const method = Reflect.get(target, name) as (...args: unknown[]) => unknown;
      if (!WRITING.includes(name)) return method.bind(target);
      return (...args: unknown[]) => {
        if (!isWriting) count(`writes.${party}`);
        isWriting = true;
        queueMicrotask(() => (isWriting = false));
        return method.apply(target, args);
      };
    },
  });
}

export const counted = (party: string, Real: Durable): Durable =>
  class extends Real {
    constructor(state: State, env: Env) {
      // A volatile party has none.
      const { storage } = state as Partial<State>;
      if (storage) Object.defineProperty(state, 'storage', { value: watched(storage, party) });
      super(state, env);
    }

    override fetch(request: Request): Promise<Response> {
      count(`requests.${party}`);
      return super.fetch(request);
    }

    override alarm(): Promise<void> {
      count(`alarms.${party}`);
      return super.alarm();
    }
  };

export const withCounts = (real: Worker): Worker => ({
  fetch: async (request, ...rest) =>
    request.url.endsWith('/counts') ? Response.json(counts) : real.fetch(request, ...rest),
});
