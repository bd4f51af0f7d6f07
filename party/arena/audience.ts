import type { Client } from '../platform/client.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Faces } from './faces.ts';
import type { Fixture } from './fixture.ts';
import { MOST_SPECTATORS } from './protocol.ts';
import type { Rematch } from './rematch.ts';
import type { MatchEvent } from './rules/events.ts';
import { headOf } from './rules/head.ts';
import type { Aside, MatchMessage } from './rules/messages.ts';
import { other, SEATS, type Seat, type Viewer } from './rules/seat.ts';
import { eventsFor, view } from './rules/view.ts';

type Tx = Transaction<MatchMessage>;
type Someone = Pick<Client, 'playerId'>;

/** The sockets on a match as it stands: who each one is, and what each may be told. */
export class Audience {
  constructor(
    private readonly clients: ReadonlySet<Client>,
    private readonly fixture: Fixture,
    private readonly faces: Faces,
    private readonly rematch: Rematch,
  ) {}

  viewerOf({ playerId }: Someone): Viewer {
    return SEATS.find((seat) => this.fixture.seating[seat] === playerId) ?? 'spectator';
  }

  seatOf(player: Someone): Seat {
    const seat = this.viewerOf(player);
    if (seat === 'spectator') throw new Refusal('forbidden', 'You have no seat in this match.');
    return seat;
  }

  readonly has = (playerId: string): boolean =>
    [...this.clients].some((client) => client.playerId === playerId);

  /** Finds a newcomer a place, which is their older tab's if they have one. */
  admit(tx: Tx, client: Client): Viewer {
    const viewer = this.viewerOf(client);
    const others = [...this.clients].filter(({ playerId }) => playerId !== client.playerId);
    const spectators = others.filter((each) => this.viewerOf(each) === 'spectator');
    if (viewer === 'spectator' && spectators.length >= MOST_SPECTATORS) {
      throw new Refusal('room_full', `A match takes ${MOST_SPECTATORS} spectators.`);
    }
    for (const older of this.clients) {
      if (older === client || older.playerId !== client.playerId) continue;
      tx.dismiss(older, new Refusal('replaced', 'The match was opened in another tab.'));
    }
    return viewer;
  }

  tell(tx: Tx, client: Client, ...events: (MatchEvent | Aside)[]): void {
    const { match, log } = this.fixture;
    const viewer = this.viewerOf(client);
    const state = {
      view: view(match, viewer),
      now: tx.now,
      head: headOf(match, log),
      looks: this.faces.looks,
      ...(viewer !== 'spectator' && this.#forPlayer(viewer)),
    };
    for (const event of events) tx.send(client, { ...event, ...state });
  }

  tellAll(tx: Tx, events: readonly MatchEvent[]): void {
    for (const client of this.clients) {
      this.tell(tx, client, ...eventsFor(events, this.viewerOf(client)));
    }
  }

  tellSeats(tx: Tx, aside: Aside, seats: readonly Viewer[] = SEATS): void {
    for (const client of this.clients) {
      if (seats.includes(this.viewerOf(client))) this.tell(tx, client, aside);
    }
  }

  #forPlayer(seat: Seat): Pick<MatchMessage, 'rivalNickname' | 'rematch'> {
    const { match, seating } = this.fixture;
    const rivalId = seating[other(seat)];
    const rematch = match.outcome ? this.rematch.view(!rivalId || this.has(rivalId)) : undefined;
    return { rivalNickname: this.faces.nicknames[other(seat)], rematch };
  }
}
