import type { LobbyIntent, LobbyProtocol } from '../../../party/arena/protocol.ts';
import type { Queue } from '../../../party/arena/rules/config.ts';
import { LONGEST_WAIT_MS } from '../../../party/arena/rules/pairing.ts';
import { isFull, isPassing } from '../../client/problems.ts';
import type { GameElement } from '../../core/game-element.ts';
import { Presence } from '../../core/presence.ts';
import { RoomController } from '../../core/room-controller.ts';
import type { Timekeeper } from '../match/reveal-controller.ts';

/** A connection, as far as its notice goes. */
export type Link = Pick<RoomController<never>, 'status' | 'problem' | 'retry'>;

const RETRY_MS = 2000;

/** One request to the lobby, kept up until it gives a match or is stopped. */
export class Search {
  intent: LobbyIntent | undefined;
  /** The search has gone on for so long that nobody else can be in the queue. */
  isAlone = false;

  /** Why the lobby would not make a match. */
  #refusal: Link['problem'];
  #stopRetrying: (() => void) | undefined;
  #stopCounting: (() => void) | undefined;
  readonly #host: GameElement;
  readonly #time: Timekeeper;
  readonly #lobby: RoomController<LobbyProtocol>;

  constructor(host: GameElement, time: Timekeeper, found: (matchId: string) => void) {
    this.#host = host;
    this.#time = time;
    // The next connection asks again, and is counted from the start.
    new Presence(host, { suspend: () => this.#stopWaiting() });
    this.#lobby = new RoomController(host, {
      // The lobby remembers nobody, so each connection asks again.
      opened: () => void this.#ask(),
      message: (message) => {
        if (message.type === 'match.create') return found(message.matchId);
        this.#stopCounting ??= time.after(LONGEST_WAIT_MS, () => {
          this.isAlone = true;
          host.requestUpdate();
        });
      },
    });
  }

  get link(): Link {
    if (!this.#refusal) return this.#lobby;
    const retry = (): void => void this.#ask();
    if (isFull(this.#refusal)) return { status: 'full', problem: undefined, retry };
    return { status: 'closed', problem: this.#refusal, retry };
  }

  start(queue: Queue, intent: LobbyIntent): void {
    this.intent = intent;
    this.#lobby.join('lobby', this.#host.client.roomId(queue));
  }

  stop(): void {
    this.#stopWaiting();
    this.intent = this.#refusal = undefined;
    this.isAlone = false;
    this.#lobby.leave();
  }

  #stopWaiting(): void {
    this.#stopRetrying?.();
    this.#stopCounting?.();
    this.#stopCounting = undefined;
  }

  async #ask(): Promise<void> {
    const { intent } = this;
    if (!intent) return;
    this.#stopRetrying?.();
    const reply = await this.#lobby.send(intent);
    if (this.intent !== intent) return;
    // A dropped socket is no refusal: it comes back by itself, and asks again.
    this.#refusal = reply.ok || this.#lobby.status !== 'open' ? undefined : reply.error;
    this.#host.requestUpdate();
    if (!this.#refusal) return;
    if (this.#refusal.code !== 'offline') this.#host.emit('vira-error', this.#refusal);
    if (isPassing(this.#refusal)) {
      this.#stopRetrying = this.#time.after(RETRY_MS, () => void this.#ask());
    }
  }
}
