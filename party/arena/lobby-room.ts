import { refuseIfFull } from '../platform/admission.ts';
import type { Client } from '../platform/client.ts';
import { nameOf, roomId } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { drawCode } from '../platform/rules/spoken-code.ts';
import { inviteParty } from './invite-protocol.ts';
import {
  lobbyParty,
  queueSchema,
  type LobbyIntent,
  type LobbyMessage,
  type LobbyProtocol,
} from './lobby-protocol.ts';
import { Usher, type Entrant } from './lobby-usher.ts';
import type { Queue } from './rules/config.ts';
import { nextMeeting, rivalFor, type Seeker } from './rules/pairing.ts';

type LobbyTx = Tx<LobbyProtocol>;

interface Waiting extends Seeker {
  client: Client;
}

/** After a pairing fails, so that a room that is down is not called in a loop. */
const PAUSE_MS = 5000;

const send = (client: Client, message: LobbyMessage): void => client.write(JSON.stringify(message));

/**
 * One lane of a partner's queue, paired by rating. A pairing waits on other rooms, so it runs outside
 * this room's transactions, beside any number of others. Two players leave `#waiting` in the very
 * step that picks them, and go back if it fails, so that a failure costs nobody their place.
 */
export default class LobbyRoom extends Room<LobbyProtocol> {
  static override readonly party = lobbyParty;

  #waiting: Waiting[] = [];
  /** Players whose request or pairing is under way. Their next request waits for it. */
  readonly #busy = new Map<string, Promise<unknown>>();
  #pausedUntil = 0;

  get #queue(): Queue {
    return check(queueSchema, nameOf(this.id).split('-')[0]);
  }

  get #usher(): Usher {
    return new Usher(this.rooms, this.chance, this.partner, { send });
  }

  protected override intent(_: LobbyTx, client: Client, ask: LobbyIntent): () => Promise<void> {
    refuseIfFull(this.runtime);
    return async () => {
      for (let earlier; (earlier = this.#busy.get(client.playerId));) await earlier;
      await this.#hold([client], this.#answer(client, ask));
    };
  }

  protected override left(_: LobbyTx, client: Client): void {
    this.#waiting = this.#waiting.filter((each) => each.client !== client);
  }

  /** Windows have widened enough, unless someone has gone since. */
  protected override due(tx: LobbyTx): void {
    for (let next; (next = nextMeeting(this.#waiting)) && next.at <= tx.now;) {
      this.runtime.background(this.#pair(next.pair));
    }
    this.#plan(tx);
  }

  async #answer(client: Client, ask: LobbyIntent): Promise<void> {
    this.#dropEarlierAsk(client);
    const entrant = await this.#usher.admit(client);
    if (!entrant) return;
    if (ask.opponent === 'bot') {
      return this.#usher.start('bot', this.#queue, entrant, ask.level ?? 'random');
    }
    return ask.opponent === 'friend' ? this.#invite(client) : this.#enqueue(entrant);
  }

  async #enqueue(entrant: Entrant): Promise<void> {
    const { client, ratings } = entrant;
    const newcomer = {
      client,
      rating: ratings[this.#queue].rating,
      since: this.runtime.clock.now(),
    };
    for (let rival; (rival = rivalFor(this.#waiting, newcomer));) {
      if ((await this.#pair([rival], entrant)) || !client.isOpen) return;
    }
    send(client, { type: 'lobby.waiting' });
    await this.#wait([newcomer]);
  }

  /** Pairs two who wait, or one with a newcomer, and says whether their match was opened. */
  #pair(picked: readonly Waiting[], newcomer?: Entrant): Promise<boolean> {
    this.#waiting = this.#waiting.filter((each) => !picked.includes(each));
    const attempt = async (): Promise<boolean> => {
      let staying = picked;
      try {
        // While they waited, a player may have begun a match elsewhere.
        const found = await Promise.all(picked.map(({ client }) => this.#usher.admit(client)));
        staying = picked.filter((_, index) => found[index]);
        const [one, other = newcomer] = found;
        if (!one?.client.isOpen || !other?.client.isOpen) return false;
        await this.#usher.start('rated', this.#queue, one, other);
        staying = [];
        return true;
      } catch (error) {
        this.#pausedUntil = this.runtime.clock.now() + PAUSE_MS;
        throw error;
      } finally {
        if (staying.length > 0) await this.#wait(staying);
      }
    };
    return this.#hold(
      picked.map(({ client }) => client),
      attempt(),
    );
  }

  #wait(players: readonly Waiting[]): Promise<void> {
    this.#waiting.push(...players.filter(({ client }) => client.isOpen));
    return this.transact((tx) => this.#plan(tx));
  }

  #plan(tx: LobbyTx): void {
    const meeting = nextMeeting(this.#waiting);
    tx.setDeadline('meeting', meeting && Math.max(meeting.at, this.#pausedUntil));
  }

  #hold<Value>(clients: readonly Client[], work: Promise<Value>): Promise<Value> {
    for (const { playerId } of clients) {
      const release = (): void => {
        if (this.#busy.get(playerId) === done) this.#busy.delete(playerId);
      };
      const done = work.then(release, release);
      this.#busy.set(playerId, done);
    }
    return work;
  }

  async #invite(client: Client): Promise<void> {
    const code = drawCode(this.chance);
    const call = { type: 'invite.open', maker: client.playerId, queue: this.#queue } as const;
    await this.rooms.call(inviteParty, roomId(this.partner, code), call);
    send(client, { type: 'invite.create', code });
  }

  /** Only a player's latest request counts, so nobody is paired with themself. */
  #dropEarlierAsk(client: Client): void {
    const earlier = this.#waiting.find((each) => each.client.playerId === client.playerId);
    this.#waiting = this.#waiting.filter((each) => each !== earlier);
    if (earlier?.client === client) return;
    earlier?.client.dismiss(new Refusal('replaced', 'Another tab asked to play.'));
  }
}
