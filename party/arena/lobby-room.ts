import { settingsFor } from '../partners/protocol.ts';
import type { Client } from '../platform/client.ts';
import { nameOf, roomId } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import {
  lobbyParty,
  matchParty,
  queueSchema,
  type LobbyProtocol,
  type Occupant,
} from './protocol.ts';
import type { Queue } from './rules/config.ts';
import type { LobbyIntent } from './rules/intents.ts';

type LobbyTx = Tx<LobbyProtocol>;

const occupantOf = (client?: Client): Occupant =>
  client ? { playerId: client.playerId, signedIn: client.signedIn } : { bot: 'random' };

/** One partner's queue. Any two players make a match, so at most one is ever left waiting. */
export default class LobbyRoom extends Room<LobbyProtocol> {
  static override readonly party = lobbyParty;

  #waiting?: Client;

  get #queue(): Queue {
    return check(queueSchema, nameOf(this.id));
  }

  protected override async intent(tx: LobbyTx, client: Client, ask: LobbyIntent): Promise<void> {
    this.#dropEarlierAsk(client);
    if (await this.#sendToLiveMatch(tx, client)) return;
    if (ask.opponent === 'bot') return this.#start(tx, client);

    // While they waited, the rival may have begun a match in another queue.
    if (this.#waiting && (await this.#sendToLiveMatch(tx, this.#waiting)))
      this.#waiting = undefined;
    // Either socket may have closed while the other rooms answered.
    if (!client.isOpen) return;
    if (this.#waiting?.isOpen) {
      await this.#start(tx, this.#waiting, client);
      this.#waiting = undefined;
    } else {
      this.#waiting = client;
      tx.send(client, { type: 'lobby.waiting' });
    }
  }

  protected override left(_: LobbyTx, client: Client): void {
    if (this.#waiting === client) this.#waiting = undefined;
  }

  /** Only a player's latest request counts, so nobody is paired with themself. */
  #dropEarlierAsk(client: Client): void {
    const earlier = this.#waiting;
    if (earlier?.playerId !== client.playerId) return;
    this.#waiting = undefined;
    if (earlier !== client) earlier.dismiss(new Refusal('replaced', 'Another tab asked to play.'));
  }

  /**
   * The match opens before anyone is seated. If we fail in between, nobody shows up, so it ends
   * void and frees whoever was seated; the other order could tie a player to nothing for good.
   */
  async #start(tx: LobbyTx, first: Client, second?: Client): Promise<void> {
    const queue = this.#queue;
    const config = (await settingsFor(this.rooms, this.partner)).config.arena;
    const matchId = roomId(this.partner, this.chance.hex(16));
    const seats: [Occupant, Occupant] = [occupantOf(first), occupantOf(second)];
    await this.rooms.call(matchParty, matchId, { type: 'match.open', queue, config, seats });
    await Promise.all([first, second].map(async (it) => it && this.#seat(tx, it, matchId)));
  }

  async #seat(tx: LobbyTx, client: Client, matchId: string): Promise<void> {
    try {
      const call = { type: 'arena.seat', matchId, queue: this.#queue } as const;
      await this.rooms.call(playerParty, this.#roomOf(client), call);
      tx.send(client, { type: 'match.create', matchId });
    } catch (error) {
      // Another lobby was quicker, or the seat was taken and only the answer was lost.
      if (!(await this.#sendToLiveMatch(tx, client))) throw error;
    }
  }

  async #sendToLiveMatch(tx: LobbyTx, client: Client): Promise<boolean> {
    const call = { type: 'player.view' } as const;
    const me = await this.rooms.call(playerParty, this.#roomOf(client), call);
    const matchId = me.arena.liveMatch;
    if (matchId) tx.send(client, { type: 'match.create', matchId });
    return matchId !== null;
  }

  #roomOf({ playerId }: Client): string {
    return playerRoom({ partner: this.partner, playerId });
  }
}
