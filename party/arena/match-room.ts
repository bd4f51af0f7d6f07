import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import type { Entry } from '../platform/rules/chain.ts';
import { digest } from '../platform/rules/digest.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { TokenBucket } from '../platform/token-bucket.ts';
import { playerParty } from '../player/protocol.ts';
import { roomOfPlayer, type Fixture } from './fixture.ts';
import { matchParty, MOST_SPECTATORS, type MatchLog, type MatchProtocol } from './protocol.ts';
import { Referee } from './referee.ts';
import { Rematch, REMATCH_DEADLINE } from './rematch.ts';
import { act } from './rules/act.ts';
import { actionOf, type Action } from './rules/action.ts';
import { botAction, botPauseMs, botToMove } from './rules/bot.ts';
import { nextDeadline, overdueAction } from './rules/deadline.ts';
import { EMOTE_BURST, EMOTE_EVERY_MS, type Emote } from './rules/emotes.ts';
import type { MatchEvent, Outcome } from './rules/events.ts';
import { headOf } from './rules/head.ts';
import type { MatchIntent, MoveIntent } from './rules/intents.ts';
import { openMatch, tossCoin, type Match } from './rules/match.ts';
import type { Aside, Look, MatchMessage } from './rules/messages.ts';
import { replay, type LogLine } from './rules/replay.ts';
import { both, other, SEATS, type Both, type Seat, type Viewer } from './rules/seat.ts';
import { settlementOf, type Rival } from './rules/settlement.ts';
import { eventsFor, view } from './rules/view.ts';

type MatchTx = Tx<MatchProtocol>;
type Call<Type> = Extract<MatchProtocol['call'], { type: Type }>;

const LOG = new Log<LogLine>('log');
/** The player in each seat, or null for a bot. It is kept apart so that the log names nobody. */
const SEATING = record<Both<string | null>>('seating');
/** What each seat's settlement will say of the other. Absent when a bot plays. */
const RIVALS = record<Both<Rival>>('rivals');
const LOOKS = record<Both<Look>>('looks');
/** Deleted at the end, so that a finished match holds nothing for an erasure to find. */
const NICKNAMES = record<Partial<Record<Seat, string>>>('nicknames');

/** One match. It turns sockets and deadlines into actions, and the rules decide the rest. */
export default class MatchRoom extends Room<MatchProtocol> {
  static override readonly party = matchParty;

  #opened?: Match;
  #log: Entry<LogLine>[] = [];
  #seating: Both<string | null> = [null, null];
  #looks: Both<Look> = [{}, {}];
  #nicknames: Partial<Record<Seat, string>> = {};
  readonly #rematch = new Rematch(this.rooms, this.chance);
  readonly #emotes = both(() => new TokenBucket(EMOTE_BURST, 1_000 / EMOTE_EVERY_MS));

  get #match(): Match {
    if (!this.#opened) throw new Refusal('not_found', 'There is no such match.');
    return this.#opened;
  }

  get #fixture(): Fixture {
    return { id: this.id, match: this.#match, seating: this.#seating };
  }

  protected override async restore(tx: MatchTx): Promise<void> {
    await this.#rematch.restore(tx);
    const seating = await tx.get(SEATING);
    this.#seating = seating ?? [null, null];
    this.#nicknames = (await tx.get(NICKNAMES)) ?? {};
    this.#looks = (await tx.get(LOOKS)) ?? [{}, {}];
    this.#log = seating ? await LOG.read(tx) : [];
    this.#opened = seating && unwrap(replay(this.#log));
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
      case 'match.introduce':
        return this.#introduce(tx, call);
      case 'match.log':
        return this.#finishedLog();
    }
  }

  protected override async joined(tx: MatchTx, client: Client): Promise<void> {
    const seat = this.#viewerOf(client);
    const others = [...this.clients].filter(({ playerId }) => playerId !== client.playerId);
    const spectators = others.filter((each) => this.#viewerOf(each) === 'spectator');
    if (seat === 'spectator' && spectators.length >= MOST_SPECTATORS) {
      throw new Refusal('room_full', `A match takes ${MOST_SPECTATORS} spectators.`);
    }
    for (const older of this.clients) {
      if (older === client || older.playerId !== client.playerId) continue;
      tx.dismiss(older, new Refusal('replaced', 'The match was opened in another tab.'));
    }
    if (seat === 'spectator') return this.#tell(tx, client, { type: 'match.watch' });
    // A takeover is no news to anyone else, and a visit after the end only matters to a rematch.
    const isNews = await this.#attempt(tx, { type: 'join', seat });
    if (!isNews) this.#tell(tx, client, { type: 'match.join', seat });
    if (this.#match.outcome) this.#tellSeats(tx, { type: 'match.rematch' }, [other(seat)]);
  }

  protected override async left(tx: MatchTx, client: Client): Promise<void> {
    const seat = this.#viewerOf(client);
    if (seat === 'spectator') return;
    await this.#attempt(tx, { type: 'leave', seat });
    this.#rematch.withdraw(seat);
    if (this.#match.outcome) this.#tellSeats(tx, { type: 'match.rematch' });
  }

  protected override intent(tx: MatchTx, client: Client, intent: MatchIntent): unknown {
    const seat = this.#seatOf(client);
    switch (intent.type) {
      case 'match.emote':
        return this.#emote(tx, seat, intent.emote);
      case 'match.report':
        return new Referee(tx, this.rooms, this.#fixture).complain(seat, intent.reason);
      case 'match.rematch':
        return this.#offerRematch(tx, seat);
      default:
        return this.#move(tx, seat, intent);
    }
  }

  protected override async due(tx: MatchTx, deadline: string): Promise<void> {
    if (deadline === REMATCH_DEADLINE) {
      await this.#rematch.beginIfAgreed(tx, this.#fixture);
      return this.#tellSeats(tx, { type: 'match.rematch' });
    }
    const action =
      deadline === 'bot'
        ? botAction(this.#match, this.chance)
        : overdueAction(this.#match, tx.now, this.chance);
    if (action) await this.#apply(tx, action);
  }

  async #open(tx: MatchTx, call: Call<'match.open'>): Promise<void> {
    const { queue, config, seats } = call;
    if (this.#opened) throw new Refusal('match_exists', 'This match is already open.');
    const bots = both((seat) => ('bot' in seats[seat] ? seats[seat].bot : null));
    const seating = both((seat) => ('playerId' in seats[seat] ? seats[seat].playerId : null));
    const kind = seating.includes(null) ? 'bot' : (call.kind ?? 'rated');
    const tossed = tossCoin({ kind, queue, config, bots }, this.chance);
    const opening = { ...tossed, firstKicker: call.firstKicker ?? tossed.firstKicker };
    tx.put(SEATING, seating);
    if ('playerId' in seats[0] && 'playerId' in seats[1]) {
      const pair = digest(seating.toSorted().join()).slice(0, 16);
      const terms = { pair, bothSignedIn: Boolean(seats[0].signedIn && seats[1].signedIn) };
      tx.put(RIVALS, [
        { ...terms, rating: seats[1].rating },
        { ...terms, rating: seats[0].rating },
      ]);
    }
    this.#log = [await LOG.append(tx, opening)];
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

  #introduce(tx: MatchTx, call: Call<'match.introduce'>): void {
    if (this.#match.outcome) return;
    const seat = this.#seatOf(call);
    this.#nicknames = { ...this.#nicknames, [seat]: call.nickname };
    this.#looks = both((each) => (each === seat ? (call.look ?? {}) : this.#looks[each]));
    tx.put(NICKNAMES, this.#nicknames);
    tx.put(LOOKS, this.#looks);
  }

  #finishedLog(): MatchLog {
    if (!this.#match.outcome) {
      throw new Refusal('match_live', 'A log holds hidden cards until its match has ended.');
    }
    return { matchId: this.id, entries: this.#log };
  }

  /** The refusal is returned and not thrown, which would drop its report. */
  async #move(tx: MatchTx, seat: Seat, intent: MoveIntent): Promise<unknown> {
    const action = actionOf(seat, intent, this.chance);
    const step = act(this.#match, action, tx.now);
    if (step.ok) return this.#apply(tx, action);
    if (intent.type === 'turn.play') {
      const referee = new Referee(tx, this.rooms, this.#fixture);
      await referee.review(seat, intent, step.error.code, this.#log.length - 1);
    }
    return new Refusal(step.error.code, step.error.message);
  }

  #emote(tx: MatchTx, seat: Seat, emote: Emote): void {
    if (!this.#emotes[seat].take(tx.now)) throw new Refusal('rate_limited', 'Too many emotes.');
    this.#tellSeats(tx, { type: 'match.emote', seat, emote });
  }

  async #offerRematch(tx: MatchTx, seat: Seat): Promise<Refusal | undefined> {
    const refusal = await this.#rematch.offer(tx, this.#fixture, seat);
    this.#tellSeats(tx, { type: 'match.rematch' });
    return refusal;
  }

  /** For what nobody asked for, and so nobody should be refused. Says whether it changed anything. */
  async #attempt(tx: MatchTx, action: Action): Promise<boolean> {
    const { ok } = act(this.#match, action, tx.now);
    if (ok) await this.#apply(tx, action);
    return ok;
  }

  async #apply(tx: MatchTx, action: Action): Promise<void> {
    const { match, events } = unwrap(act(this.#match, action, tx.now));
    this.#log.push(await LOG.append(tx, action));
    this.#opened = match;
    this.#schedule(tx);
    for (const client of this.clients) {
      this.#tell(tx, client, ...eventsFor(events, this.#viewerOf(client)));
    }
    if (match.outcome) await this.#settle(tx, match.outcome);
  }

  #schedule(tx: MatchTx): void {
    tx.setDeadline('clock', nextDeadline(this.#match)?.at);
    if (!botToMove(this.#match)) tx.setDeadline('bot', undefined);
    else tx.setDeadline('bot', tx.deadline('bot') ?? tx.now + botPauseMs(this.chance));
  }

  async #settle(tx: MatchTx, outcome: Outcome): Promise<void> {
    const rivals = await tx.get(RIVALS);
    tx.delete(RIVALS);
    tx.delete(NICKNAMES);
    this.#nicknames = {};
    for (const seat of SEATS) {
      const playerId = this.#seating[seat];
      if (playerId === null) continue;
      const room = roomOfPlayer(this.#fixture, playerId);
      const settlement = settlementOf(this.#match, outcome, seat, rivals?.[seat] ?? null);
      tx.post(playerParty, room, { type: 'arena.settle', matchId: this.id, ...settlement });
    }
  }

  #tell(tx: MatchTx, client: Client, ...events: (MatchEvent | Aside)[]): void {
    const viewer = this.#viewerOf(client);
    const state = {
      view: view(this.#match, viewer),
      now: tx.now,
      head: headOf(this.#match, this.#log),
      looks: this.#looks,
      ...(viewer !== 'spectator' && this.#forPlayer(viewer)),
    };
    for (const event of events) tx.send(client, { ...event, ...state });
  }

  #tellSeats(tx: MatchTx, aside: Aside, seats: readonly Viewer[] = SEATS): void {
    for (const client of this.clients) {
      if (seats.includes(this.#viewerOf(client))) this.#tell(tx, client, aside);
    }
  }

  #forPlayer(seat: Seat): Pick<MatchMessage, 'rivalNickname' | 'rematch'> {
    const rivalId = this.#seating[other(seat)];
    const isRivalHere = !rivalId || [...this.clients].some(({ playerId }) => playerId === rivalId);
    const rematch = this.#match.outcome ? this.#rematch.view(isRivalHere) : undefined;
    return { rivalNickname: this.#nicknames[other(seat)], rematch };
  }

  #viewerOf({ playerId }: Pick<Client, 'playerId'>): Viewer {
    const { players } = this.#match;
    const seat = SEATS.find((each) => !players[each].bot && this.#seating[each] === playerId);
    return seat ?? 'spectator';
  }

  #seatOf(player: Pick<Client, 'playerId'>): Seat {
    const seat = this.#viewerOf(player);
    if (seat === 'spectator') throw new Refusal('forbidden', 'You have no seat in this match.');
    return seat;
  }
}
