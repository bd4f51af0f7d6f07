import { digest } from '../platform/rules/digest.ts';
import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { playerParty } from '../player/protocol.ts';
import { roomOfPlayer, type Fixture } from './fixture.ts';
import type { Occupant } from './protocol.ts';
import type { Outcome } from './rules/events.ts';
import { SEATS, type Both } from './rules/seat.ts';
import { settlementOf, type Rival } from './rules/settlement.ts';

/** What each seat's settlement will say of the other. Absent when a bot plays, and after the end. */
const RIVALS = record<Both<Rival>>('rivals');

export function noteRivals(tx: Transaction, [home, away]: Both<Occupant>): void {
  if ('bot' in home || 'bot' in away) return;
  const pair = digest([home.playerId, away.playerId].toSorted().join()).slice(0, 16);
  const terms = { pair, bothSignedIn: Boolean(home.signedIn && away.signedIn) };
  tx.put(RIVALS, [
    { ...terms, rating: away.rating },
    { ...terms, rating: home.rating },
  ]);
}

interface Ending {
  outcome: Outcome;
  /** The match had ended before, so its settlement is only revised. */
  isRevision: boolean;
  isHere: (playerId: string) => boolean;
}

/** Writes to each player's room, in the transaction that ends the match or rules on it. */
export async function settle(tx: Transaction, fixture: Fixture, ending: Ending): Promise<void> {
  const rivals = await tx.get(RIVALS);
  if (rivals) tx.delete(RIVALS);
  for (const seat of SEATS) {
    const playerId = fixture.seating[seat];
    if (playerId === null) continue;
    const settlement = settlementOf(fixture.match, ending.outcome, seat, rivals?.[seat] ?? null);
    const { revision, result, spent } = settlement;
    const letter = { matchId: fixture.id, isAway: !ending.isHere(playerId) };
    tx.post(
      playerParty,
      roomOfPlayer(fixture, playerId),
      ending.isRevision
        ? { type: 'arena.revise', ...letter, revision, result, spent }
        : { type: 'arena.settle', ...letter, ...settlement },
    );
  }
}
