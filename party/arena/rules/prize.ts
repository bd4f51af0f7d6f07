import { dayNumber } from '../../platform/rules/time.ts';
import type { Origin } from '../../player/rules/wallet.ts';
import type { Settlement } from './settlement.ts';

export const PRIZE_BOX = 'box-prize';

/** Far more than a day's cap takes to fill, and few enough to keep the player's record small. */
const PAIRS_KEPT = 200;

/** What a player has had so far on one day, in UTC. */
export interface Tally {
  readonly day: number;
  readonly fromPeople: number;
  readonly fromBots: number;
  readonly boxes: number;
  /** One for each match that counted against another person. */
  readonly pairs: readonly string[];
}

export const EMPTY_TALLY: Tally = { day: 0, fromPeople: 0, fromBots: 0, boxes: 0, pairs: [] };

export interface Prize {
  readonly vira: number;
  readonly origin: Extract<Origin, 'earned' | 'granted'>;
  readonly box: boolean;
  /** The limit that made the prize smaller than the table's. */
  readonly limit: 'daily' | 'bots' | 'pair' | null;
}

export const NO_PRIZE: Prize = { vira: 0, origin: 'granted', box: false, limit: null };

export interface Award {
  readonly prize: Prize;
  readonly tally: Tally;
  readonly counts: boolean;
}

export function award(
  before: Tally,
  {
    result,
    kind,
    queue,
    prizes,
    rival,
  }: Pick<Settlement, 'result' | 'kind' | 'queue' | 'prizes' | 'rival'>,
  now: number,
): Award {
  const day = dayNumber(now);
  const today = before.day === day ? before : { ...EMPTY_TALLY, day };
  if (result === 'void' || kind === 'private') {
    return { prize: NO_PRIZE, tally: today, counts: false };
  }
  if (rival && today.pairs.filter((pair) => pair === rival.pair).length >= prizes.samePairPerDay) {
    return { prize: { ...NO_PRIZE, limit: 'pair' }, tally: today, counts: false };
  }

  // Giving up pays nothing, or losing quickly would be the best way to earn.
  const listed = result === 'quit' || result === 'draw' ? 0 : prizes[rival ? queue : 'bot'][result];
  const [purse, cap, limit] = rival
    ? (['fromPeople', prizes.dailyCap, 'daily'] as const)
    : (['fromBots', prizes.botDailyCap, 'bots'] as const);
  const vira = Math.min(listed, Math.max(0, cap - today[purse]));
  const box = result === 'win' && today.boxes === 0;
  const origin = queue === 'pure' && rival?.bothSignedIn ? 'earned' : 'granted';
  return {
    counts: true,
    prize: { vira, origin, box, limit: vira < listed ? limit : null },
    tally: {
      ...today,
      [purse]: today[purse] + vira,
      boxes: today.boxes + Number(box),
      pairs: rival ? [rival.pair, ...today.pairs].slice(0, PAIRS_KEPT) : today.pairs,
    },
  };
}
