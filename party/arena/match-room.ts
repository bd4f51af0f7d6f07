import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { digest } from '../platform/rules/digest.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { matchParty, type MatchLog, type MatchProtocol } from './protocol.ts';
import { act } from './rules/act.ts';
import { actionOf, type Action } from './rules/action.ts';
import { botAction, botPauseMs, botToMove } from './rules/bot.ts';
import { nextDeadline, overdueAction } from './rules/deadline.ts';
import type { MatchEvent, Outcome } from './rules/events.ts';
import type { MatchIntent } from './rules/intents.ts';
import { openMatch, tossCoin, type Match } from './rules/match.ts';
import { replay, type LogLine } from './rules/replay.ts';
import { both, other, SEATS, type Both, type Seat } from './rules/seat.ts';
import { settlementOf, type Rival } from './rules/settlement.ts';
import { eventsFor, view } from './rules/view.ts';

type MatchTx = Tx<MatchProtocol>;
type Call<Type> = Extract<MatchProtocol['call'], { type: Type }>;

const LOG = new Log<LogLine>('log');
/** The player in each seat, or null for a bot. It is kept apart so that the log names nobody. */
const SEATING = record<Both<string | null>>('seating');
/** Absent when a bot plays. */
const RIVALRY = record<Rival>('rivalry');
/** Deleted at the end, so that a finished match holds nothing for an erasure to find. */
const NICKNAMES = record<Partial<Record<Seat, string>>>('nicknames');

/** One match. It turns sockets and deadlines into actions, and the rules decide the rest. */
export default class MatchRoom extends Room<MatchProtocol> {
  static override readonly party = matchParty;

  #opened?: Match;
  #seating: Both<string | null> = [null, null];
  #nicknames: Partial<Record<Seat, string>> = {};

  get #match(): Match {
    if (!this.#opened) throw new Refusal('not_found', 'There is no such match.');
    return this.#opened;
  }

  protected override async restore(tx: MatchTx): Promise<void> {
    const seating = await tx.get(SEATING);
    this.#seating = seating ?? [null, null];
    this.#nicknames = (await tx.get(NICKNAMES)) ?? {};
    this.#opened = seating && unwrap(replay(await LOG.read(tx)));
  }

  protected override async restarted(tx: MatchTx): Promise<void> {
    await this.#attempt(tx, { type: 'restart' });
  }

  protected override called(tx: MatchTx, call: MatchProtocol['call']): unknown {
    switch (call.type) {
      case 'match.open':
        return this.#open(tx, call);
      case 'match.equip':
        return this.#equip(tx, call);
      case 'match.name':
        return this.#name(tx, call);
      case 'match.log':
        return this.#finishedLog(tx);
    }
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

  async #open(tx: MatchTx, { queue, config, seats }: Call<'match.open'>): Promise<void> {
    if (this.#opened) throw new Refusal('match_exists', 'This match is already open.');
    const bots = both((seat) => ('bot' in seats[seat] ? seats[seat].bot : null));
    const seating = both((seat) => ('playerId' in seats[seat] ? seats[seat].playerId : null));
    const opening = tossCoin({ queue, config, bots }, this.chance);
    tx.put(SEATING, seating);
    if (!seating.includes(null)) {
      const bothSignedIn = seats.every((it) => 'playerId' in it && it.signedIn);
      tx.put(RIVALRY, { pair: digest(seating.toSorted().join()).slice(0, 16), bothSignedIn });
    }
    await LOG.append(tx, opening);
    this.#seating = seating;
    this.#opened = openMatch(opening, tx.now);
    this.#schedule(tx);
  }

  /** After the end this does nothing: the settlement has returned whatever was not spent. */
  async #equip(tx: MatchTx, call: Call<'match.equip'>): Promise<void> {
    const seat = this.#seatOf(call);
    for (const grant of call.grants) await this.#attempt(tx, { type: 'grant', seat, grant });
    if (call.autoUse === this.#match.players[seat].autoUse) return;
    await this.#attempt(tx, { type: 'auto-use', seat, on: call.autoUse });
  }

  #name(tx: MatchTx, call: Call<'match.name'>): void {
    if (this.#match.outcome) return;
    this.#nicknames = { ...this.#nicknames, [this.#seatOf(call)]: call.nickname };
    tx.put(NICKNAMES, this.#nicknames);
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
    for (const client of this.clients) this.#tell(tx, client, events);
    if (match.outcome) await this.#settle(tx, match.outcome);
  }

  #schedule(tx: MatchTx): void {
    tx.setDeadline('clock', nextDeadline(this.#match)?.at);
    if (!botToMove(this.#match)) tx.setDeadline('bot', undefined);
    else tx.setDeadline('bot', tx.deadline('bot') ?? tx.now + botPauseMs(this.chance));
  }

  async #settle(tx: MatchTx, outcome: Outcome): Promise<void> {
    const rival = (await tx.get(RIVALRY)) ?? null;
    tx.delete(NICKNAMES);
    this.#nicknames = {};
    for (const seat of SEATS) {
      const playerId = this.#seating[seat];
      if (playerId === null) continue;
      const room = playerRoom({ partner: this.partner, playerId });
      const settlement = settlementOf(this.#match, outcome, seat, rival);
      tx.post(playerParty, room, { type: 'arena.settle', matchId: this.id, ...settlement });
    }
  }

  #tell(tx: MatchTx, client: Client, events: readonly MatchEvent[]): void {
    const seat = this.#seatOf(client);
    const rivalNickname = this.#nicknames[other(seat)];
    const state = { view: view(this.#match, seat), now: tx.now, rivalNickname };
    for (const event of eventsFor(events, seat)) tx.send(client, { ...event, ...state });
  }

  #seatOf({ playerId }: Pick<Client, 'playerId'>): Seat {
    const { players } = this.#match;
    const seat = SEATS.find((each) => !players[each].bot && this.#seating[each] === playerId);
    if (seat === undefined) throw new Refusal('forbidden', 'You have no seat in this match.');
    return seat;
  }
}
