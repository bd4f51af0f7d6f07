import type { z } from 'zod';
import {
  termOf,
  type MatchPage,
  type matchQuerySchema,
  type MatchRow,
} from '../../arena/protocol.ts';
import { pageOf, rowOf } from '../../lists/protocol.ts';
import { searchFor, type PlayerRow } from '../../moderation/protocol.ts';
import { playerIdSchema, roomId } from '../../platform/party.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';

type Query = z.output<typeof matchQuerySchema>;

const MOST_NAMESAKES = 8;

/** One partner's matches, for one request. Nicknames come from the list of players as it is now. */
export class MatchFinder {
  readonly #players = new Map<string, Promise<PlayerRow | null>>();

  constructor(
    private readonly rooms: Rooms,
    private readonly partner: string,
  ) {}

  async page(query: Query): Promise<MatchPage> {
    const page = await this.#find(query);
    return { ...page, rows: await Promise.all(page.rows.map((row) => this.named(row))) };
  }

  async roomOf(matchId: string): Promise<string> {
    const row = await this.#row(matchId);
    if (!row) throw new Refusal('not_found', 'There is no such match.');
    return row.matchId;
  }

  async named<Row extends MatchRow>(row: Row): Promise<Row> {
    const seats = row.seats.map(async (seat) => {
      const player = seat.playerId ? await this.#player(seat.playerId) : null;
      return { ...seat, nickname: player?.nickname ?? null };
    });
    return { ...row, seats: await Promise.all(seats) };
  }

  async #find({ q = '', state, queue, ...page }: Query): Promise<MatchPage> {
    const { rooms, partner } = this;
    const having = (term: string): Promise<MatchPage> =>
      pageOf<MatchRow>(rooms, partner, 'matches', { ...page, term });
    if (!q) return having(termOf(state, queue));

    const id = q.toLowerCase();
    const row = await this.#row(id);
    if (row) return { rows: [row] };
    if (playerIdSchema.safeParse(id).success) return having(id);

    const search = { limit: MOST_NAMESAKES, ...searchFor(q, false) };
    const { rows } = await pageOf<PlayerRow>(rooms, partner, 'players', search);
    const players = rows.map(({ playerId, nickname = '' }) => ({ playerId, nickname }));
    return { ...(players[0] ? await having(players[0].playerId) : { rows: [] }), players };
  }

  /** The partner's part of the id may be left out. */
  #row(id: string): Promise<MatchRow | null> {
    const { rooms, partner } = this;
    return rowOf(rooms, partner, 'matches', id.includes('.') ? id : roomId(partner, id));
  }

  #player(playerId: string): Promise<PlayerRow | null> {
    const known = this.#players.get(playerId);
    const player = known ?? rowOf<PlayerRow>(this.rooms, this.partner, 'players', playerId);
    this.#players.set(playerId, player);
    return player;
  }
}
