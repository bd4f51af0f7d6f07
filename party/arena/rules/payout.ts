import type { Delivery } from '../../inbox/rules/slice.ts';
import type { Outcome, SliceContext } from '../../player/rules/slice.ts';
import type { Loan } from './loan.ts';
import { award, type Tally } from './prize.ts';
import {
  awardOf,
  gainOf,
  issue,
  reissue,
  retallied,
  takingsOf,
  type Receipt,
  type Takings,
} from './receipt.ts';
import { revisedEvents, settledEvents, settledOf } from './settled.ts';
import type { Revision, Settlement } from './settlement.ts';

/** The part of a player's record that settlements change. */
export interface Winnings {
  readonly tally: Tally;
  readonly lastTakings: Takings | null;
}

interface Letter {
  matchId: string;
  /** The player had no socket on the match, and so has not seen its result. */
  isAway?: boolean;
}

export type SettleLetter = Letter & Settlement & { type: 'arena.settle' };
export type ReviseLetter = Letter & Revision & { type: 'arena.revise' };

function noticeOf(letter: SettleLetter | ReviseLetter, vira: number): Delivery[] {
  const { matchId, revision, result, isAway } = letter;
  if (!revision || !isAway || result === 'quit') return [];
  const subject = { kind: 'ruling', matchId, result, vira } as const;
  return [{ type: 'inbox.deliver', id: `ruling-${matchId}-${revision}`, subject, prize: {} }];
}

export function payOut(
  before: Winnings,
  letter: SettleLetter,
  loans: readonly Loan[],
  now: number,
): Outcome<Winnings> {
  const { matchId } = letter;
  const { receipt, moves } = issue(matchId, {
    at: now,
    settlement: letter,
    tally: before.tally,
    loans,
  });
  const awarded = award(before.tally, letter, now);
  return {
    state: { tally: awarded.tally, lastTakings: takingsOf(matchId, receipt) },
    moves,
    note: receipt,
    events: [
      ...settledEvents(settledOf(matchId, letter, awarded)),
      ...noticeOf(letter, awarded.prize.vira),
    ],
  };
}

/** With no receipt there is nothing to correct: the player was erased, or never took the seat. */
export function payAgain(
  winnings: Winnings,
  letter: ReviseLetter,
  { note, wallet }: SliceContext<unknown>,
): Outcome<Winnings> | undefined {
  const before = note as Receipt | undefined;
  const { matchId, revision, result, spent } = letter;
  if (!before || before.settlement.revision >= revision) return undefined;

  const { receipt, moves } = reissue(matchId, before, { revision, result, spent }, wallet);
  const settled = settledOf(matchId, receipt.settlement, awardOf(receipt));
  const previous = { result: before.settlement.result, counts: awardOf(before).counts };
  const isLast = winnings.lastTakings?.matchId === matchId;
  return {
    state: {
      tally: retallied(winnings.tally, before, receipt),
      lastTakings: isLast ? takingsOf(matchId, receipt) : winnings.lastTakings,
    },
    moves,
    note: receipt,
    events: [
      ...revisedEvents(settled, previous, receipt.at),
      ...noticeOf(letter, gainOf(before, receipt, 'vira')),
    ],
  };
}
