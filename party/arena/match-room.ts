import { keepPlaceFor, refuseIfFull } from '../platform/admission.ts';
import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import type { Entry } from '../platform/rules/chain.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { TokenBucket } from '../platform/token-bucket.ts';
import type { MatchFile } from './admin-protocol.ts';
import { Audience } from './audience.ts';
import { Faces } from './faces.ts';
import type { Fixture } from './fixture.ts';
import { listMatch, rowOfMatch } from './match-row.ts';
import { matchParty, type MatchLog, type MatchProtocol } from './protocol.ts';
import { Referee } from './referee.ts';
import { Rematch, REMATCH_DEADLINE } from './rematch.ts';
import { act } from './rules/act.ts';
import { actionOf, type Action } from './rules/action.ts';
import { botAction, botPauseMs, botToMove } from './rules/bot.ts';
import { nextDeadline, overdueAction } from './rules/deadline.ts';
import { EMOTE_BURST, EMOTE_EVERY_MS, type Emote } from './rules/emotes.ts';
import type { MatchIntent, MoveIntent } from './rules/intents.ts';
import { openMatch, tossCoin, type Match } from './rules/match.ts';
import { replay, type LogLine } from './rules/replay.ts';
import { both, other, type Both, type Seat } from './rules/seat.ts';
import { view } from './rules/view.ts';
import { noteRivals, settle } from './treasurer.ts';
import { rule } from './tribunal.ts';

type MatchTx = Tx<MatchProtocol>;
type Call<Type> = Extract<MatchProtocol['call'], { type: Type }>;

const LOG = new Log<LogLine>('log');
/** The player in each seat, or null for a bot. It is kept apart so that the log names nobody. */
const SEATING = record<Both<string | null>>('seating');

/** One match. It turns sockets and deadlines into actions, and the rules decide the rest. */
export default class MatchRoom extends Room<MatchProtocol> {
  static override readonly party = matchParty;

  #opened?: Match;
  #log: Entry<LogLine>[] = [];
  #seating: Both<string | null> = [null, null];
  readonly #faces = new Faces();
  readonly #rematch = new Rematch(this.rooms, this.chance);
  readonly #emotes = both(() => new TokenBucket(EMOTE_BURST, 1_000 / EMOTE_EVERY_MS));

  get #match(): Match {
    if (!this.#opened) throw new Refusal('not_found', 'There is no such match.');
    return this.#opened;
  }

  get #fixture(): Fixture {
    return { id: this.id, log: this.#log, match: this.#match, seating: this.#seating };
  }

  get #audience(): Audience {
    return new Audience(this.clients, this.#fixture, this.#faces, this.#rematch);
  }

  protected override async restore(tx: MatchTx): Promise<void> {
    await this.#rematch.restore(tx);
    const seating = await tx.get(SEATING);
    this.#seating = seating ?? [null, null];
    await this.#faces.restore(tx);
    this.#log = seating ? await LOG.read(tx) : [];
    this.#opened = seating && unwrap(replay(this.#log));
  }

  protected override async restarted(tx: MatchTx): Promise<void> {
    if (!(await this.#attempt(tx, { type: 'restart' }))) return;
    for (const playerId of this.#seating) {
      if (playerId) keepPlaceFor(this.runtime, { partner: this.partner, playerId });
    }
  }

  protected override isBusy(): boolean {
    return this.#opened?.outcome === null;
  }

  protected override called(tx: MatchTx, call: MatchProtocol['call']): unknown {
    switch (call.type) {
      case 'match.open':
        return this.#open(tx, call);
      case 'match.equip':
        return this.#equip(tx, call);
      case 'match.introduce':
        return this.#match.outcome
          ? null
          : this.#faces.introduce(tx, this.#audience.seatOf(call), call);
      case 'match.log':
        return this.#finishedLog();
      case 'match.file':
        return this.#file();
      case 'match.force':
        return rule(tx, this.#fixture, call, (action) => this.#apply(tx, action));
    }
  }

  protected override async joined(tx: MatchTx, client: Client): Promise<void> {
    const seat = this.#audience.admit(tx, client);
    if (seat === 'spectator') return this.#audience.tell(tx, client, { type: 'match.watch' });
    // A takeover is no news to anyone else, and a visit after the end only matters to a rematch.
    const isNews = await this.#attempt(tx, { type: 'join', seat });
    if (!isNews) this.#audience.tell(tx, client, { type: 'match.join', seat });
    if (this.#match.outcome) this.#audience.tellSeats(tx, { type: 'match.rematch' }, [other(seat)]);
  }

  protected override async left(tx: MatchTx, client: Client): Promise<void> {
    const seat = this.#audience.viewerOf(client);
    if (seat === 'spectator') return;
    await this.#attempt(tx, { type: 'leave', seat });
    this.#rematch.withdraw(seat);
    if (this.#match.outcome) this.#audience.tellSeats(tx, { type: 'match.rematch' });
  }

  protected override intent(tx: MatchTx, client: Client, intent: MatchIntent): unknown {
    const seat = this.#audience.seatOf(client);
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
      return this.#audience.tellSeats(tx, { type: 'match.rematch' });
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
    noteRivals(tx, seats);
    this.#log = [await LOG.append(tx, opening)];
    this.#seating = seating;
    this.#opened = openMatch(opening, tx.now);
    this.runtime.meter.add('matches', 'started');
    this.#schedule(tx);
    listMatch(tx, this.#fixture);
  }

  /** After the end this does nothing: the settlement has returned whatever was not spent. */
  async #equip(tx: MatchTx, call: Call<'match.equip'>): Promise<void> {
    const seat = this.#audience.seatOf(call);
    for (const grant of call.grants) await this.#attempt(tx, { type: 'grant', seat, grant });
    if (call.autoUse === this.#match.players[seat].autoUse) return;
    await this.#attempt(tx, { type: 'auto-use', seat, on: call.autoUse });
  }

  #file(): MatchFile {
    const entries = this.#match.outcome && this.#log;
    return { ...rowOfMatch(this.#fixture), view: view(this.#match, 'spectator'), entries };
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
    if (step.ok) return this.#apply(tx, action, step).then(() => null);
    if (intent.type === 'turn.play') {
      const referee = new Referee(tx, this.rooms, this.#fixture);
      await referee.review(seat, intent, step.error.code, this.#log.length - 1);
    }
    return new Refusal(step.error.code, step.error.message);
  }

  #emote(tx: MatchTx, seat: Seat, emote: Emote): void {
    if (!this.#emotes[seat].take(tx.now)) throw new Refusal('rate_limited', 'Too many emotes.');
    this.#audience.tellSeats(tx, { type: 'match.emote', seat, emote });
  }

  async #offerRematch(tx: MatchTx, seat: Seat): Promise<Refusal | undefined> {
    refuseIfFull(this.runtime);
    const refusal = await this.#rematch.offer(tx, this.#fixture, seat);
    this.#audience.tellSeats(tx, { type: 'match.rematch' });
    return refusal;
  }

  /** For what nobody asked for, and so nobody should be refused. Says whether it changed anything. */
  async #attempt(tx: MatchTx, action: Action): Promise<boolean> {
    const step = act(this.#match, action, tx.now);
    if (step.ok) await this.#apply(tx, action, step);
    return step.ok;
  }

  async #apply(
    tx: MatchTx,
    action: Action,
    step = act(this.#match, action, tx.now),
  ): Promise<Entry<LogLine>> {
    const isRevision = this.#match.outcome !== null;
    const { match, events } = unwrap(step);
    const entry = await LOG.append(tx, action, this.#log.at(-1));
    this.#log.push(entry);
    this.#opened = match;
    this.#schedule(tx);
    this.#audience.tellAll(tx, events);
    if (!match.outcome) return entry;
    if (!isRevision) this.runtime.meter.add('matches', 'finished');
    const isHere = this.#audience.has;
    await settle(tx, this.#fixture, { outcome: match.outcome, isRevision, isHere });
    this.#faces.forgetNicknames(tx);
    listMatch(tx, this.#fixture);
    return entry;
  }

  #schedule(tx: MatchTx): void {
    tx.setDeadline('clock', nextDeadline(this.#match)?.at);
    if (!botToMove(this.#match)) tx.setDeadline('bot', undefined);
    else tx.setDeadline('bot', tx.deadline('bot') ?? tx.now + botPauseMs(this.chance));
  }
}
