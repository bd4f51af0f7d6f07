import { listMail } from '../lists/protocol.ts';
import { partnerOf } from '../platform/party.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { MatchRow } from './admin-protocol.ts';
import type { Fixture } from './fixture.ts';
import { goalsOf } from './rules/score.ts';
import { SEATS } from './rules/seat.ts';
import { statesOf, termOf } from './rules/state.ts';

/** It has no nickname, so an erasure has nothing to find in it. */
export function rowOfMatch({ id, log, match, seating }: Fixture): MatchRow {
  const { kind, queue, outcome, players, history } = match;
  const seats = SEATS.map((seat) => ({
    playerId: seating[seat],
    bot: players[seat].bot,
    goals: goalsOf(history, seat),
  }));
  return { matchId: id, openedAt: log[0]?.at ?? 0, kind, queue, seats, outcome };
}

/** Tells the partner's list of matches. Only the start and the end do, never a move. */
export function listMatch(tx: Transaction, fixture: Fixture): void {
  const { id, match, seating } = fixture;
  const row = rowOfMatch(fixture);
  const terms = [
    match.queue,
    ...statesOf(match.outcome).flatMap((state) => [state, termOf(state, match.queue)]),
    ...seating.filter((playerId) => playerId !== null),
  ];
  tx.mail(listMail(partnerOf(id), 'matches', { id, at: row.openedAt, terms, row }));
}
