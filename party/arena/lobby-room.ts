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
import type { LobbyIntent } from './rules/intents.ts';

type LobbyTx = Tx<LobbyProtocol>;

/** One partner's queue. Any two players make a match, so at most one is ever left waiting. */
export default class LobbyRoom extends Room<LobbyProtocol> {
  static override readonly party = lobbyParty;

  #waiting?: Client;

  protected override async intent(tx: LobbyTx, client: Client, ask: LobbyIntent): Promise<void> {
    const earlier = this.#waiting?.playerId === client.playerId ? this.#waiting : undefined;
    const isQueued = await this.#serve(tx, client, ask, earlier ? undefined : this.#waiting);

    if (isQueued) this.#waiting = client;
    else if (earlier) this.#waiting = undefined;
    if (earlier && earlier !== client) {
      tx.dismiss(earlier, new Refusal('replaced', 'Another tab asked for a match.'));
    }
  }

  protected override left(_: LobbyTx, client: Client): void {
    if (this.#waiting === client) this.#waiting = undefined;
  }

  /** Says whether the client has to wait. */
  async #serve(tx: LobbyTx, client: Client, ask: LobbyIntent, rival?: Client): Promise<boolean> {
    if (await this.#sendToLiveMatch(tx, client)) return false;
    if (ask.opponent === 'bot') {
      await this.#start(tx, client);
      return false;
    }
    // While they waited, the rival may have begun a match in another queue, or just left.
    if (rival && !(await this.#sendToLiveMatch(tx, rival)) && rival.isOpen && client.isOpen) {
      await this.#start(tx, rival, client);
      this.#waiting = undefined;
      return false;
    }
    tx.send(client, { type: 'lobby.waiting' });
    return true;
  }

  /**
   * The match opens before anyone is seated. If we fail in between, nobody shows up, so it ends
   * void and frees whoever was seated; the other order could tie a player to nothing for good.
   */
  async #start(tx: LobbyTx, first: Client, second?: Client): Promise<void> {
    const queue = check(queueSchema, nameOf(this.id));
    const config = (await settingsFor(this.rooms, this.partner)).config.arena;
    const matchId = roomId(this.partner, this.chance.hex(16));
    const seats: [Occupant, Occupant] = [
      { playerId: first.playerId },
      second ? { playerId: second.playerId } : { bot: 'random' },
    ];
    await this.rooms.call(matchParty, matchId, { type: 'match.open', queue, config, seats });
    await Promise.all([first, second].map(async (it) => it && this.#seat(tx, it, matchId)));
  }

  async #seat(tx: LobbyTx, client: Client, matchId: string): Promise<void> {
    try {
      await this.rooms.call(playerParty, this.#roomOf(client), { type: 'arena.seat', matchId });
      tx.send(client, { type: 'match.create', matchId });
    } catch (error) {
      // Another lobby was quicker, or the seat was taken and only the answer was lost.
      if (!(await this.#sendToLiveMatch(tx, client))) throw error;
    }
  }

  async #sendToLiveMatch(tx: LobbyTx, client: Client): Promise<boolean> {
    const { arena } = await this.rooms.call(playerParty, this.#roomOf(client), {
      type: 'player.view',
    });
    if (arena.liveMatch) tx.send(client, { type: 'match.create', matchId: arena.liveMatch });
    return arena.liveMatch !== null;
  }

  #roomOf({ playerId }: Client): string {
    return playerRoom({ partner: this.partner, playerId });
  }
}
