import { refuseIfFull } from '../platform/admission.ts';
import type { Client } from '../platform/client.ts';
import { nameOf, roomId } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { inviteParty } from './invite-protocol.ts';
import { lobbyParty, queueSchema, type LobbyIntent, type LobbyProtocol } from './lobby-protocol.ts';
import { Usher, type Entrant } from './lobby-usher.ts';
import type { Queue } from './rules/config.ts';
import { drawCode } from '../platform/rules/spoken-code.ts';
import { nextMeeting, rivalFor, type Seeker } from './rules/pairing.ts';

type LobbyTx = Tx<LobbyProtocol>;

interface Waiting extends Seeker {
  client: Client;
}

/** One partner's queue, paired by rating. */
export default class LobbyRoom extends Room<LobbyProtocol> {
  static override readonly party = lobbyParty;

  /** Replaced only once a pairing has gone through, so that a failure costs nobody their place. */
  #waiting: readonly Waiting[] = [];

  get #queue(): Queue {
    return check(queueSchema, nameOf(this.id));
  }

  protected override async intent(tx: LobbyTx, client: Client, ask: LobbyIntent): Promise<void> {
    refuseIfFull(this.runtime);
    this.#dropEarlierAsk(client);
    const usher = this.#usher(tx);
    const entrant = await usher.admit(client);
    if (!entrant) return;
    if (ask.opponent === 'bot') {
      return usher.start('bot', this.#queue, entrant, ask.level ?? 'random');
    }
    return ask.opponent === 'friend' ? this.#invite(tx, client) : this.#enqueue(tx, entrant);
  }

  protected override left(_: LobbyTx, client: Client): void {
    this.#waiting = this.#waiting.filter((each) => each.client !== client);
  }

  /** A window has widened enough, unless one of the two has gone since. */
  protected override async due(tx: LobbyTx): Promise<void> {
    const meeting = nextMeeting(this.#waiting);
    if (!meeting || meeting.at > tx.now) return this.#keep(tx, this.#waiting);
    const usher = this.#usher(tx);
    const [one, other] = await Promise.all(meeting.pair.map(({ client }) => usher.admit(client)));
    if (one && other) await usher.start('rated', this.#queue, one, other);
    const staying = one && other ? undefined : (one ?? other)?.client;
    const stays = (each: Waiting): boolean =>
      !meeting.pair.includes(each) || each.client === staying;
    this.#keep(tx, this.#waiting.filter(stays));
  }

  async #enqueue(tx: LobbyTx, entrant: Entrant): Promise<void> {
    const { client, ratings } = entrant;
    const usher = this.#usher(tx);
    const newcomer = { client, rating: ratings[this.#queue].rating, since: tx.now };
    let waiting = this.#waiting;
    for (let next; (next = rivalFor(waiting, newcomer));) {
      // While they waited, the rival may have begun a match elsewhere.
      const rival = await usher.admit(next.client);
      if (rival && !client.isOpen) return this.#keep(tx, waiting);
      waiting = waiting.toSpliced(waiting.indexOf(next), 1);
      if (!rival) continue;
      await usher.start('rated', this.#queue, rival, entrant);
      return this.#keep(tx, waiting);
    }
    this.#keep(tx, [...waiting, newcomer]);
    tx.send(client, { type: 'lobby.waiting' });
  }

  async #invite(tx: LobbyTx, client: Client): Promise<void> {
    const code = drawCode(this.chance);
    const call = { type: 'invite.open', maker: client.playerId, queue: this.#queue } as const;
    await this.rooms.call(inviteParty, roomId(this.partner, code), call);
    tx.send(client, { type: 'invite.create', code });
  }

  #keep(tx: LobbyTx, waiting: readonly Waiting[]): void {
    this.#waiting = waiting;
    tx.setDeadline('meeting', nextMeeting(waiting)?.at);
  }

  /** Only a player's latest request counts, so nobody is paired with themself. */
  #dropEarlierAsk(client: Client): void {
    const earlier = this.#waiting.find((each) => each.client.playerId === client.playerId);
    this.#waiting = this.#waiting.filter((each) => each !== earlier);
    if (earlier?.client === client) return;
    earlier?.client.dismiss(new Refusal('replaced', 'Another tab asked to play.'));
  }

  #usher(tx: LobbyTx): Usher {
    return new Usher(this.rooms, this.chance, this.partner, tx);
  }
}
