import { partnerOf } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Chance } from '../platform/rules/chance.ts';
import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { playerParty, type Me } from '../player/protocol.ts';
import { lookUp, roomOfPlayer, type Fixture } from './fixture.ts';
import { openMatch } from './kick-off.ts';
import type { Occupant } from './protocol.ts';
import type { RematchView } from './rules/messages.ts';
import { other, SEATS, type Seat } from './rules/seat.ts';

export const REMATCH_DEADLINE = 'rematch';

const NEXT_MATCH = record<string>('next-match');
const SETTLEMENT_WAIT_MS = 500;

/** The offers to play again after a match. They are never stored: one lasts as long as its socket. */
export class Rematch {
  readonly #offers = new Set<Seat>();
  #matchId: string | null = null;

  constructor(
    private readonly rooms: Rooms,
    private readonly chance: Chance,
  ) {}

  async restore(tx: Transaction): Promise<void> {
    this.#matchId = (await tx.get(NEXT_MATCH)) ?? null;
  }

  view(isRivalHere: boolean): RematchView {
    const offers = SEATS.filter((seat) => this.#offers.has(seat));
    return { offers, isRivalHere, matchId: this.#matchId };
  }

  withdraw(seat: Seat): void {
    this.#offers.delete(seat);
  }

  /** Gives the reason, if the offer could not stand. */
  async offer(tx: Transaction, fixture: Fixture, seat: Seat): Promise<Refusal | undefined> {
    if (!fixture.match.outcome) throw new Refusal('match_live', 'The match has not ended.');
    this.#offers.add(seat);
    const failure = await this.beginIfAgreed(tx, fixture);
    if (failure ?? this.#offers.has(seat)) return failure;
    return new Refusal('already_playing', 'You are in another match.');
  }

  /** A failure withdraws both offers, so that nobody waits for a match that is not coming. */
  async beginIfAgreed(tx: Transaction, fixture: Fixture): Promise<Refusal | undefined> {
    const isAgreed = SEATS.every((seat) => this.#offers.has(seat) || !fixture.seating[seat]);
    if (!isAgreed || this.#matchId) return undefined;
    try {
      await this.#begin(tx, fixture);
      return undefined;
    } catch (error) {
      this.#offers.clear();
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  async #begin(tx: Transaction, fixture: Fixture): Promise<void> {
    const people = await Promise.all(
      fixture.seating.map(async (id) => (id ? lookUp(this.rooms, fixture, id) : null)),
    );
    const live = people.map((me) => me?.arena.liveMatch);
    for (const seat of SEATS) if (live[seat] && live[seat] !== fixture.id) this.withdraw(seat);
    // The settlement is still in the outbox, and with it the rating that the rematch starts from.
    if (live.includes(fixture.id)) tx.setDeadline(REMATCH_DEADLINE, tx.now + SETTLEMENT_WAIT_MS);
    if (live.some(Boolean)) return;

    this.#matchId = await this.#open(fixture, people);
    tx.put(NEXT_MATCH, this.#matchId);
  }

  async #open(fixture: Fixture, people: (Me | null)[]): Promise<string> {
    const { kind, queue, firstKicker, players } = fixture.match;
    const occupant = (seat: Seat): Occupant => {
      const me = people[seat];
      if (!me) return { bot: players[seat].bot ?? 'random' };
      const { playerId, standing, ladder } = me;
      return { playerId, signedIn: standing.signedIn, rating: ladder.ratings[queue] };
    };
    const matchId = await openMatch(this.rooms, this.chance, partnerOf(fixture.id), {
      kind,
      queue,
      seats: [occupant(0), occupant(1)],
      firstKicker: other(firstKicker),
    });
    for (const playerId of fixture.seating.filter((id) => id !== null)) {
      const seating = { type: 'arena.seat', matchId, queue } as const;
      await this.rooms.call(playerParty, roomOfPlayer(fixture, playerId), seating);
    }
    return matchId;
  }
}
