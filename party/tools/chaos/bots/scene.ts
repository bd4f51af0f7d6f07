import { EventEmitter, once, setMaxListeners } from 'node:events';
import type { MockGateway } from '../../../payments/testing/mock-gateway.ts';

/** What a run must have seen before it may end, so that every check has something to examine. */
const FEATS = ['prize', 'vip', 'victory', 'booster', 'payment', 'donation', 'claim'] as const;
/** These take a few games, so a quick run does not wait for them. */
const LATER_FEATS = ['mission', 'chest'] as const;
type Feat = (typeof FEATS | typeof LATER_FEATS)[number];

/** `ack` is any move or command that was acknowledged; `kick-off`, a match's first kick. */
type Happening = 'ack' | 'kick-off' | 'feat';

/** What the bots share with each other, and with whoever kills the server. */
export class Scene {
  /** Bots finish what they are doing, and begin nothing. */
  isClosing = false;
  /** Bots stop wherever they are. */
  readonly curtain = new AbortController();
  readonly missing: Set<Feat>;
  readonly #events = new EventEmitter();

  constructor(
    readonly url: string,
    readonly gateway: MockGateway,
    isQuick: boolean,
  ) {
    this.missing = new Set(isQuick ? FEATS : [...FEATS, ...LATER_FEATS]);
    setMaxListeners(0, this.curtain.signal, this.#events);
  }

  /** Waits for every part. If one throws they all stop; if the curtain fell on them, it says so. */
  async play(parts: Promise<void>[]): Promise<string[]> {
    try {
      await Promise.all(parts);
      return [];
    } catch (error) {
      if (!this.curtain.signal.aborted) throw error;
      const missing = [...this.missing].join(', ') || 'nothing';
      return [`Play came to a standstill. Not yet seen: ${missing}.`];
    } finally {
      this.curtain.abort();
      await Promise.allSettled(parts);
    }
  }

  tell(happening: Happening): void {
    this.#events.emit(happening);
  }

  achieve(feat: Feat): void {
    this.missing.delete(feat);
    this.tell('feat');
  }

  async next(happening: Happening, times = 1): Promise<void> {
    for (let i = 0; i < times; i++) await once(this.#events, happening, this.curtain);
  }
}
