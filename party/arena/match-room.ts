import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { matchParty, type MatchLog, type MatchProtocol } from './protocol.ts';
import { act } from './rules/act.ts';
import { actionOf, type Action } from './rules/action.ts';
import { botAction, botPauseMs, botToMove } from './rules/bot.ts';
import { nextDeadline, overdueAction } from './rules/deadline.ts';
import type { MatchEvent } from './rules/events.ts';
import type { MatchIntent } from './rules/intents.ts';
import { openMatch, tossCoin, type Match } from './rules/match.ts';
import { replay, type LogLine } from './rules/replay.ts';
import { both, SEATS, type Both, type Seat } from './rules/seat.ts';
import { eventsFor, view } from './rules/view.ts';

type MatchTx = Tx<MatchProtocol>;
type OpenCall = Extract<MatchProtocol['call'], { type: 'match.open' }>;

const LOG = new Log<LogLine>('log');
/** The player in each seat, or null for a bot. It is kept apart so that the log names nobody. */
const SEATING = record<Both<string | null>>('seating');

/** One match. It turns sockets and deadlines into actions, and the rules decide the rest. */
export default class MatchRoom extends Room<MatchProtocol> {
  static override readonly party = matchParty;

  #opened?: Match;
  #seating: Both<string | null> = [null, null];

  get #match(): Match {
    if (!this.#opened) throw new Refusal('not_found', 'There is no such match.');
    return this.#opened;
  }

  protected override async restore(tx: MatchTx): Promise<void> {
    const seating = await tx.get(SEATING);
    this.#seating = seating ?? [null, null];
    this.#opened = seating && unwrap(replay(await LOG.read(tx)));
  }

  protected override async restarted(tx: MatchTx): Promise<void> {
    await this.#attempt(tx, { type: 'restart' });
  }

  protected override called(tx: MatchTx, call: MatchProtocol['call']): Promise<unknown> {
    return call.type === 'match.open' ? this.#open(tx, call) : this.#finishedLog(tx);
  }

  protected override async joined(tx: MatchTx, client: Client): Promise<void> {
    const seat = this.#seatOf(client);
    for (const older of this.clients) {
      if (older === client || older.playerId !== client.playerId) continue;
      tx.dismiss(older, new Refusal('replaced', 'The match was opened in another tab.'));
    }
    // A takeover, or a visit after the end, is no news to anyone else.
    const isNews = await this.#attempt(tx, { type: 'join', seat });
    if (!isNews) this.#tell(tx, client, [{ type: 'match.join', seat }]);
  }

  protected override async left(tx: MatchTx, client: Client): Promise<void> {
    await this.#attempt(tx, { type: 'leave', seat: this.#seatOf(client) });
  }

  protected override intent(tx: MatchTx, client: Client, intent: MatchIntent): Promise<void> {
    return this.#apply(tx, actionOf(this.#seatOf(client), intent, this.chance));
  }

  protected override async due(tx: MatchTx, deadline: string): Promise<void> {
    const action =
      deadline === 'bot'
        ? botAction(this.#match, this.chance)
        : overdueAction(this.#match, tx.now, this.chance);
    if (action) await this.#apply(tx, action);
  }

  async #open(tx: MatchTx, { queue, config, seats }: OpenCall): Promise<void> {
    if (this.#opened) throw new Refusal('match_exists', 'This match is already open.');
    const bots = both((seat) => ('bot' in seats[seat] ? seats[seat].bot : null));
    const seating = both((seat) => ('playerId' in seats[seat] ? seats[seat].playerId : null));
    const opening = tossCoin({ queue, config, bots }, this.chance);
    tx.put(SEATING, seating);
    await LOG.append(tx, opening);
    this.#seating = seating;
    this.#opened = openMatch(opening, tx.now);
    this.#schedule(tx);
  }

  async #finishedLog(tx: MatchTx): Promise<MatchLog> {
    if (!this.#match.outcome) {
      throw new Refusal('match_live', 'A log holds hidden cards until its match has ended.');
    }
    return { matchId: this.id, entries: await LOG.read(tx) };
  }

  /** For what nobody asked for, and so nobody should be refused. Says whether it changed anything. */
  async #attempt(tx: MatchTx, action: Action): Promise<boolean> {
    const { ok } = act(this.#match, action, tx.now);
    if (ok) await this.#apply(tx, action);
    return ok;
  }

  async #apply(tx: MatchTx, action: Action): Promise<void> {
    const { match, events } = unwrap(act(this.#match, action, tx.now));
    await LOG.append(tx, action);
    this.#opened = match;
    this.#schedule(tx);
    if (match.outcome) this.#settle(tx);
    for (const client of this.clients) this.#tell(tx, client, events);
  }

  #schedule(tx: MatchTx): void {
    tx.setDeadline('clock', nextDeadline(this.#match)?.at);
    if (!botToMove(this.#match)) tx.setDeadline('bot', undefined);
    else tx.setDeadline('bot', tx.deadline('bot') ?? tx.now + botPauseMs(this.chance));
  }

  #settle(tx: MatchTx): void {
    for (const playerId of this.#seating) {
      if (playerId === null) continue;
      const room = playerRoom({ partner: this.partner, playerId });
      tx.post(playerParty, room, { type: 'arena.settle', matchId: this.id });
    }
  }

  #tell(tx: MatchTx, client: Client, events: readonly MatchEvent[]): void {
    const seat = this.#seatOf(client);
    const state = { view: view(this.#match, seat), now: tx.now };
    for (const event of eventsFor(events, seat)) tx.send(client, { ...event, ...state });
  }

  #seatOf({ playerId }: Client): Seat {
    const { players } = this.#match;
    const seat = SEATS.find((each) => !players[each].bot && this.#seating[each] === playerId);
    if (seat === undefined) throw new Refusal('forbidden', 'You have no seat in this match.');
    return seat;
  }
}
