import type { ReactiveController } from 'lit';
import type {
  InviteProtocol,
  InviteWaiting,
  LobbyProtocol,
} from '../../../party/arena/protocol.ts';
import type { Queue } from '../../../party/arena/rules/config.ts';
import { readCode } from '../../../party/platform/rules/spoken-code.ts';
import type { Problem } from '../../../party/platform/rules/result.ts';
import { RoomController } from '../../core/room-controller.ts';

type Host = ConstructorParameters<typeof RoomController>[0];

export interface InvitationListener {
  /** The code to come back to after a reload, or nothing once there is none. */
  remember(code?: string): void;
  enter(matchId: string): void;
}

const MALFORMED: Problem = { code: 'invite_malformed', message: 'That is not a code.' };

/** One side of a private match, until it opens: making a code, or following one. */
export class Invitation implements ReactiveController {
  code: string | undefined;
  /** Absent until the room has answered. */
  waiting: InviteWaiting | undefined;
  problem: Problem | undefined;

  #isMaking = false;
  readonly #host: Host;
  readonly #listener: InvitationListener;
  readonly #lobby: RoomController<LobbyProtocol>;
  readonly #room: RoomController<InviteProtocol>;

  constructor(host: Host, listener: InvitationListener) {
    this.#host = host;
    this.#listener = listener;
    this.#lobby = new RoomController(host, {
      opened: () => void this.#ask(),
      message: (message) => {
        if (message.type === 'invite.create') this.follow(message.code);
        else if (message.type === 'match.create') this.#enter(message.matchId);
      },
      closed: (problem) => this.#end(problem),
    });
    this.#room = new RoomController(host, {
      message: (message) => {
        if (message.type === 'match.create') return this.#enter(message.matchId);
        this.waiting = message;
        host.requestUpdate();
      },
      closed: (problem) => this.#end(problem),
    });
    host.addController(this);
  }

  get isUnderWay(): boolean {
    return this.#isMaking || this.code !== undefined;
  }

  get link(): Pick<RoomController<never>, 'status' | 'retry'> {
    return this.#isMaking ? this.#lobby : this.#room;
  }

  make(queue: Queue): void {
    this.reset();
    this.#isMaking = true;
    this.#lobby.join('lobby', this.#host.client.roomId(queue));
  }

  follow(typed: string): void {
    const code = readCode(typed);
    if (!code) return this.#end(MALFORMED);
    this.reset();
    this.code = code;
    this.#listener.remember(code);
    this.#attend();
  }

  /** A maker who gives up says so, or the friend would wait for nobody. */
  abandon(): void {
    if (this.waiting?.role === 'maker') void this.#room.send({ type: 'invite.cancel' });
    if (this.isUnderWay) this.#end();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#attend);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#attend);
  }

  /** A hidden page can keep its socket, and a match must not start for someone who cannot see it. */
  readonly #attend = (): void => {
    if (!this.code || document.hidden) this.#room.leave();
    else this.#room.join('invite', this.#host.client.roomId(this.code));
  };

  async #ask(): Promise<void> {
    const reply = await this.#lobby.send({ type: 'match.create', opponent: 'friend' });
    // A dropped socket is no refusal: it comes back by itself, and asks again.
    if (!reply.ok && this.#lobby.status === 'open') this.#end(reply.error);
  }

  #enter(matchId: string): void {
    this.#end();
    this.#listener.enter(matchId);
  }

  #end(problem?: Problem): void {
    this.reset();
    this.problem = problem;
    // The tab that took over still needs the code.
    if (problem?.code !== 'replaced') this.#listener.remember();
  }

  reset(): void {
    this.code = this.waiting = this.problem = undefined;
    this.#isMaking = false;
    this.#lobby.leave();
    this.#room.leave();
  }
}
