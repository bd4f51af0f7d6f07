import type { Client } from '../platform/client.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Chance } from '../platform/rules/chance.ts';
import { glance, playerParty, playerRoom, type Me } from '../player/protocol.ts';
import { openMatch } from './kick-off.ts';
import type { MatchCreated } from './lobby-protocol.ts';
import type { Occupant } from './protocol.ts';
import type { Queue } from './rules/config.ts';
import type { BotLevel, MatchKind } from './rules/match.ts';

const BARRED = ['player_erased', 'player_suspended'];

interface Sender {
  send(client: Client, message: MatchCreated): void;
}

/** A connected player who is in no match. */
export interface Entrant {
  client: Client;
  ratings: Me['ladder']['ratings'];
}

function occupantOf(who: Entrant | BotLevel, queue: Queue): Occupant {
  if (typeof who === 'string') return { bot: who };
  const { playerId, signedIn } = who.client;
  return { playerId, signedIn, rating: who.ratings[queue] };
}

/** Takes players to a match, for a queue or an invitation, and never to a second live one. */
export class Usher {
  constructor(
    private readonly rooms: Rooms,
    private readonly chance: Chance,
    private readonly partner: string,
    private readonly tx: Sender,
  ) {}

  /** Gives nothing for a player who has left or is barred, or who has a live match and is sent back to it. */
  async admit(client: Client): Promise<Entrant | undefined> {
    try {
      const { arena, ladder, switches } = await this.#look(client);
      if (!switches.arena && !arena.liveMatch) {
        client.dismiss(new Refusal('game_off', 'The partner has switched "arena" off.'));
        return undefined;
      }
      return !arena.liveMatch && client.isOpen ? { client, ratings: ladder.ratings } : undefined;
    } catch (error) {
      if (!(error instanceof Refusal && BARRED.includes(error.code))) throw error;
      client.dismiss(error);
      return undefined;
    }
  }

  async start(
    kind: MatchKind,
    queue: Queue,
    first: Entrant,
    second: Entrant | BotLevel,
  ): Promise<void> {
    const seats: [Occupant, Occupant] = [occupantOf(first, queue), occupantOf(second, queue)];
    const matchId = await openMatch(this.rooms, this.chance, this.partner, { kind, queue, seats });
    const players = [first, second].filter((who) => typeof who !== 'string');
    await Promise.all(players.map(({ client }) => this.#seat(client, matchId, queue)));
  }

  async #seat(client: Client, matchId: string, queue: Queue): Promise<void> {
    try {
      const call = { type: 'arena.seat', matchId, queue } as const;
      await this.rooms.call(playerParty, this.#roomOf(client), call);
      this.tx.send(client, { type: 'match.create', matchId });
    } catch (error) {
      // Another lobby was quicker, or the seat was taken and only the answer was lost.
      if (!(await this.#look(client)).arena.liveMatch) throw error;
    }
  }

  async #look(client: Client): Promise<Pick<Me, 'arena' | 'ladder' | 'switches'>> {
    const me = await glance(this.rooms, this.#roomOf(client), ['arena', 'ladder', 'switches']);
    const matchId = me.arena.liveMatch;
    if (matchId) this.tx.send(client, { type: 'match.create', matchId });
    return me;
  }

  #roomOf({ playerId }: Client): string {
    return playerRoom({ partner: this.partner, playerId });
  }
}
