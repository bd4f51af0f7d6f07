import { partnerOf } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import { collection } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { reportsParty, reportsRoom, type Report } from '../reports/protocol.ts';
import { lookUp, type Fixture } from './fixture.ts';
import type { ActErrorCode } from './rules/act.ts';
import type { Card } from './rules/cards.ts';
import type { PlayIntent, ReportReason } from './rules/intents.ts';
import { MOST_OFFENCES_REPORTED, offenceOf } from './rules/offence.ts';
import { other, type Seat } from './rules/seat.ts';
import { moverOf, turnOf } from './rules/turn.ts';
import { vipInHand, vipPlayed } from './rules/vip.ts';

/** By seat, and outside the log: a refused move is no part of the match. */
const OFFENCES = collection<number>('offences');
const COMPLAINTS = collection<true>('complained');

/** Writes one match's reports, in the transaction that gave cause for them. */
export class Referee {
  constructor(
    private readonly tx: Transaction,
    private readonly rooms: Rooms,
    private readonly fixture: Fixture,
  ) {}

  /** Reports a move that the rules refused, unless an honest client could have sent it. */
  async review(seat: Seat, move: PlayIntent, refusal: ActErrorCode, entry: number): Promise<void> {
    const { id: matchId, match, seating } = this.fixture;
    const playerId = seating[seat];
    const offence = offenceOf(match, seat, move, refusal);
    if (!offence || !playerId) return;
    const reported = (await this.tx.get(OFFENCES.at(seat))) ?? 0;
    if (reported >= MOST_OFFENCES_REPORTED) return;
    if (offence === 'vip_not_held' && (await this.#mayBeOnItsWay(playerId, move.card))) return;

    const evidence = {
      sent: { turn: move.turn, card: move.card },
      turn: turnOf(match),
      mover: moverOf(match),
      hand: match.players[seat].hand,
      vip: vipInHand(match, seat),
      vipPlayed: vipPlayed(match, seat),
      entry,
    };
    this.tx.put(OFFENCES.at(seat), reported + 1);
    this.#file({ kind: 'offence', at: this.tx.now, matchId, playerId, seat, offence, evidence });
  }

  async complain(from: Seat, reason: ReportReason): Promise<void> {
    const { id: matchId, seating } = this.fixture;
    const seat = other(from);
    const [reporterId, playerId] = [seating[from], seating[seat]];
    if (!reporterId || !playerId) throw new Refusal('rival_is_bot', 'A bot cannot be reported.');
    if (await this.tx.get(COMPLAINTS.at(from))) {
      throw new Refusal('already_reported', 'An opponent can be reported once a match.');
    }
    this.tx.put(COMPLAINTS.at(from), true);
    this.#file({ kind: 'complaint', at: this.tx.now, matchId, playerId, seat, reason, reporterId });
  }

  /** A move can outrun the letter with its card. With no answer, the player gets the doubt. */
  #mayBeOnItsWay(playerId: string, card: Card): Promise<boolean> {
    return lookUp(this.rooms, this.fixture, playerId).then(
      ({ arena }) => arena.lent.some((lent) => lent === card),
      () => true,
    );
  }

  #file(report: Report): void {
    const room = reportsRoom(partnerOf(this.fixture.id));
    this.tx.post(reportsParty, room, { type: 'reports.file', report });
  }
}
