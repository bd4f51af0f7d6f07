import { settingsFor } from '../partners/protocol.ts';
import { nameOf } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { MAX_LEADERS, unnamed, webhookMail } from '../webhooks/protocol.ts';
import { seasonParty, type SeasonLetter, type SeasonProtocol } from './protocol.ts';
import { Ranking } from './ranking.ts';
import { Relay } from './relay.ts';
import { bracketOf, type Bracket } from './rules/brackets.ts';
import { seasonNumbered } from './rules/calendar.ts';
import { LADDERS, type Board, type Leaderboard, type Placing } from './rules/leaderboard.ts';
import { boardBehind } from './rules/relays.ts';

type SeasonTx = Tx<SeasonProtocol>;
type Call = SeasonProtocol['call'];

interface Terms {
  isFrozen: boolean;
  brackets: Bracket[];
}

/** The brackets as they stood at the close. Once this is stored, no rank changes again. */
const FROZEN = record<Bracket[]>('frozen');
const CLOSE = 'close';

/**
 * One ladder's season for one partner. It keeps nothing in memory, so it wakes at no cost. The
 * ranking already knows every place, so freezing is one write, whatever the number of players.
 */
export default class SeasonRoom extends Room<SeasonProtocol> {
  static override readonly party = seasonParty;

  protected override async called(tx: SeasonTx, call: Call): Promise<unknown> {
    const board = boardBehind(this.id);
    if (board) return new Relay(tx, board).take(call);
    const terms = await this.#terms(tx);
    const ranking = await Ranking.open(tx);
    // A board that nobody scored on has nothing to freeze, and reading it stores nothing.
    if (terms.isFrozen && tx.deadline(CLOSE) !== undefined) await this.#freeze(tx, terms);
    if (call.type === 'season.read') return this.#read(ranking, terms, call);
    for (const letter of call.type === 'season.batch' ? call.letters : [call]) {
      await this.#apply(tx, ranking, terms, letter);
    }
    return undefined;
  }

  protected override async due(tx: SeasonTx, deadline: string): Promise<void> {
    const board = boardBehind(this.id);
    return board ? new Relay(tx, board).due(deadline) : this.#freeze(tx, await this.#terms(tx));
  }

  async #apply(tx: SeasonTx, ranking: Ranking, terms: Terms, call: SeasonLetter): Promise<void> {
    switch (call.type) {
      case 'season.enter':
        if (terms.isFrozen) return;
        tx.setDeadline(CLOSE, seasonNumbered(this.#board.season).endsAt);
        return ranking.set(call.playerId, call.score, call.at, call.nickname);
      case 'season.rename':
        return ranking.rename(call.playerId, call.nickname);
      case 'season.leave':
        return terms.isFrozen ? ranking.anonymise(call.playerId) : ranking.remove(call.playerId);
      case 'season.ask': {
        if (!terms.isFrozen) return;
        const placing = await placingOf(call.playerId, ranking, terms);
        const room = playerRoom({ partner: this.partner, playerId: call.playerId });
        return tx.post(playerParty, room, { type: 'season.result', ...this.#board, placing });
      }
    }
  }

  get #board(): Board {
    const [, name, season] = /^(.+)-(\d+)$/.exec(nameOf(this.id)) ?? [];
    const ladder = LADDERS.find((it) => it === name);
    if (!ladder) throw new Refusal('not_found', 'No season has this room.');
    return { ladder, season: Number(season) };
  }

  /** The clock closes the season, so an alarm that rings late lets no score in. */
  async #terms(tx: SeasonTx): Promise<Terms> {
    const { ladder, season } = this.#board;
    const { config } = await settingsFor(this.rooms, this.partner);
    const frozen = await tx.get(FROZEN);
    return {
      isFrozen: frozen !== undefined || tx.now >= seasonNumbered(season).endsAt,
      brackets: frozen ?? config.seasons[ladder].brackets,
    };
  }

  async #freeze(tx: SeasonTx, { brackets }: Terms): Promise<void> {
    tx.put(FROZEN, brackets);
    tx.setDeadline(CLOSE, undefined);
    const { config } = await settingsFor(this.rooms, this.partner);
    if (!config.webhookEvents.includes('season.closed')) return;
    const ranking = await Ranking.open(tx);
    const leaders = (await ranking.leaders(MAX_LEADERS)).map(({ playerId, ...place }) => ({
      ...place,
      player: playerId === undefined ? null : unnamed(playerId),
    }));
    const data = { ...this.#board, total: ranking.total, leaders };
    const { endsAt } = seasonNumbered(data.season);
    tx.mail(webhookMail(this.partner, endsAt, { type: 'season.closed', data }));
  }

  async #read(
    ranking: Ranking,
    terms: Terms,
    { playerId, after, limit }: Extract<Call, { type: 'season.read' }>,
  ): Promise<Leaderboard> {
    const { ladder, season } = this.#board;
    const { total } = ranking;
    const own = playerId === undefined ? undefined : await ranking.rowOf(playerId);
    const [ahead = null] = own && own.rank > 1 ? await ranking.rows(own.rank - 2, 1) : [];
    return {
      ladder,
      season: seasonNumbered(season),
      total,
      rows: await ranking.rows(after, limit),
      next: after + limit < total ? String(after + limit) : undefined,
      you: own ? { ...own, ahead } : null,
      ...terms,
    };
  }
}

async function placingOf(
  playerId: string,
  ranking: Ranking,
  terms: Terms,
): Promise<Placing | null> {
  const row = await ranking.rowOf(playerId);
  const bracket = row && bracketOf(terms.brackets, row.rank);
  if (!row || !bracket) return null;
  const { tier, prize } = bracket;
  return { rank: row.rank, total: ranking.total, score: row.score, tier, prize };
}
