import type { JogadasProtocol } from '../../party/jogadas/protocol.ts';
import { remember, type Draw, type Mode } from '../../party/jogadas/rules/draw.ts';
import { randomId } from '../client/random-id.ts';
import { isStalled } from '../client/room-socket.ts';
import { browserStore } from '../core/browser-store.ts';
import type { GameElement } from '../core/game-element.ts';
import { RoomController } from '../core/room-controller.ts';

export type Trouble = 'connecting' | 'offline' | 'full' | 'failed' | 'unavailable' | 'off';

const ROOM_KEY = 'jogadas-room';
/** How long a tap waits for a connection. A number that came any later would be a surprise. */
const PATIENCE_MS = 8000;
const tabStore = browserStore('sessionStorage');

/** One visitor's draws, and the room that makes them. */
export class Draws {
  /** Newest first. */
  history: Draw[] = [];
  #hasFailed = false;
  #isWaiting = false;
  readonly #host: GameElement;
  readonly #room: RoomController<JogadasProtocol>;

  constructor(host: GameElement) {
    this.#host = host;
    this.#room = new RoomController(host, {
      opened: () => (this.#hasFailed = false),
      message: ({ history }) => {
        // A room that was evicted while idle remembers less than the screen does.
        if (history.length >= this.history.length) this.history = history;
        host.requestUpdate();
      },
    });
  }

  /** The code with which the server refused the socket. */
  get refusal(): string | undefined {
    return this.#room.problem?.code;
  }

  get trouble(): Trouble | undefined {
    const { status, problem } = this.#room;
    if (problem?.code === 'game_off') return 'off';
    if (status === 'offline' || status === 'full') return status;
    if (status === 'closed') return 'unavailable';
    if (status === 'connecting' || status === 'reconnecting') return 'connecting';
    return this.#hasFailed ? 'failed' : undefined;
  }

  /** The room's id lasts as long as the tab: across reloads and pages, and no longer. */
  begin(): void {
    const { client, transport } = this.#host;
    const store = transport?.store ?? tabStore;
    const name = store.get(ROOM_KEY) ?? randomId();
    store.set(ROOM_KEY, name);
    this.history = [];
    this.#room.visit('jogadas', client.roomId(name));
  }

  reconnect(): void {
    if (isStalled(this.#room.status)) this.#room.retry();
  }

  /** However many taps come while it connects, they make one draw. */
  async draw(mode: () => Mode): Promise<Draw | undefined> {
    this.reconnect();
    if (this.#isWaiting) return undefined;
    if (this.#room.status !== 'open') {
      this.#isWaiting = true;
      await this.#room.settled(PATIENCE_MS);
      this.#isWaiting = false;
    }
    const reply = await this.#room.send({ type: 'jogadas.draw', mode: mode() });
    this.#hasFailed = !reply.ok;
    if (reply.ok) this.history = remember(this.history, reply.value);
    this.#host.requestUpdate();
    return reply.ok ? reply.value : undefined;
  }
}
