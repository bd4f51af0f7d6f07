import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import type { Transport } from '../../client/index.ts';

declare function afterEach(hook: () => unknown): void;

type Method = (this: never, ...args: never[]) => unknown;

const restorers: (() => void)[] = [];

afterEach(() => {
  for (const restore of restorers.splice(0).reverse()) restore();
});

/** Until the test ends, tells `heard` of each call of a method. */
export function overhear(
  owner: object,
  name: string,
  heard: (self: never, args: never) => unknown,
): void {
  replace(owner, name, (original) => {
    return function (this: never, ...args: never[]): unknown {
      const answer: unknown = Reflect.apply(original, this, args);
      heard(this, args as never);
      return answer;
    };
  });
}

function replace(owner: object, name: string, make: (original: Method) => unknown): void {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Reflect.set(owner, name, make(Reflect.get(owner, name) as Method));
  restorers.push(() => {
    if (own) Object.defineProperty(owner, name, own);
    else Reflect.deleteProperty(owner, name);
  });
}

const { requestAnimationFrame: uncounted } = window;

/** Waits for frames, without being counted as having asked for them. */
export async function frames(count: number): Promise<void> {
  for (let i = 0; i < count; i++) await new Promise((resolve) => uncounted(resolve));
}

/** Counts what the page starts from now on and has not stopped. Each entry says who started it. */
export class Census {
  readonly #alive = new Map<unknown, string>();
  readonly #sockets: { url: string; readyState: number }[] = [];
  readonly #speakers = new Set<AudioContext>();

  constructor() {
    this.#countTimers('setTimeout', 'clearTimeout');
    this.#countTimers('setInterval', 'clearInterval');
    this.#countTimers('requestAnimationFrame', 'cancelAnimationFrame');
    for (const target of [window, document]) this.#countListeners(target);
    for (const kind of [IntersectionObserver, ResizeObserver, MutationObserver]) {
      this.#countObservers(kind);
    }
    overhear(AudioContext.prototype, 'createGain', (it: AudioContext) => this.#speakers.add(it));
  }

  get alive(): string[] {
    return [
      ...this.#alive.values(),
      ...this.#sockets.filter((it) => it.readyState < 2).map(({ url }) => `socket ${url}`),
      ...[...this.#speakers].filter((it) => it.state !== 'closed').map(() => 'audio'),
    ];
  }

  /** The same device, with its sockets and the timers on its clock counted too. */
  watch(transport: Transport): Transport {
    const { clock } = transport;
    const sockets = this.#sockets;
    const WebSocket = class extends (transport.WebSocket as MemoryHost['WebSocket']) {
      constructor(url: string) {
        super(url);
        sockets.push(this);
      }
    };
    const at = (instant: number, callback: () => void): (() => void) => {
      const cancel = clock.at(instant, () => (this.#alive.delete(cancel), callback()));
      this.#note(cancel, 'clock');
      return () => (this.#alive.delete(cancel), cancel());
    };
    return { ...transport, WebSocket, clock: { now: () => clock.now(), at } };
  }

  /** Removes a game, and gives what is left once it is too late for that to be a move. */
  async leftBy(game: Element, host: MemoryHost): Promise<string[]> {
    game.remove();
    await host.advance(100);
    await frames(3);
    // Audio closes on a thread of its own.
    for (let i = 0; i < 60 && this.alive.includes('audio'); i++) await frames(1);
    return this.alive;
  }

  #note(key: unknown, kind: string): void {
    this.#alive.set(key, `${kind} ${new Error().stack?.split('\n').slice(3, 7).join() ?? ''}`);
  }

  #countTimers(start: string, stop: string): void {
    replace(window, start, (original) => (callback: (time: number) => void, ms: number) => {
      const ring = (time: number): void => {
        if (start !== 'setInterval') this.#alive.delete(`${start} ${id}`);
        callback(time);
      };
      const id = Reflect.apply(original, window, [ring, ms]) as number;
      this.#note(`${start} ${id}`, start);
      return id;
    });
    overhear(window, stop, (_, [id]: [number]) => this.#alive.delete(`${start} ${id}`));
  }

  #countListeners(target: EventTarget): void {
    type Args = [string, unknown, AddEventListenerOptions?];
    const added: Args[] = [];
    const find = ([type, listener]: Args): Args | undefined =>
      added.find((it) => it[0] === type && it[1] === listener && this.#alive.has(it));
    overhear(target, 'addEventListener', (_, args: Args) => {
      if (find(args)) return;
      added.push(args);
      this.#note(args, `listener ${args[0]}`);
      args[2]?.signal?.addEventListener('abort', () => this.#alive.delete(args));
    });
    overhear(target, 'removeEventListener', (_, args: Args) => this.#alive.delete(find(args)));
  }

  #countObservers({ name, prototype }: { name: string; prototype: object }): void {
    const targets = new Map<object, Set<Node>>();
    overhear(prototype, 'observe', (observer: object, [target]: [Node]) => {
      targets.set(observer, (targets.get(observer) ?? new Set<Node>()).add(target));
      this.#note(observer, name);
    });
    overhear(prototype, 'disconnect', (observer: object) => this.#alive.delete(observer));
    if (!('unobserve' in prototype)) return;
    overhear(prototype, 'unobserve', (observer: object, [target]: [Node]) => {
      targets.get(observer)?.delete(target);
      if (!targets.get(observer)?.size) this.#alive.delete(observer);
    });
  }
}
