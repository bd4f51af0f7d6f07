import type { Hand } from './cards.ts';

/** `classic` has VIP cards; `pure` has none. */
export const QUEUES = ['classic', 'pure'] as const;
export type Queue = (typeof QUEUES)[number];

/** In $VIRA. A loss pays only when the match was played out. */
type PrizeRow = Readonly<Record<'win' | 'loss', number>>;

/** A row for each queue between two people, and one for any match against a bot. */
export interface PrizeTable extends Readonly<Record<Queue | 'bot', PrizeRow>> {
  /** The most $VIRA a day from matches between people, and from those against bots. */
  readonly dailyCap: number;
  readonly botDailyCap: number;
  readonly samePairPerDay: number;
}

/** What a partner can change. A match keeps the configuration that it began with. */
export interface ArenaConfig {
  readonly deck: Hand;
  /** Kicks for each player, and also how many pairs of sudden death one deck lasts. */
  readonly kicksEach: number;
  /** This many level pairs of sudden death end in a draw. */
  readonly suddenDeathPairs: number;
  readonly decisionMs: number;
  /** The clock stands still this long after the toss and each reveal, while screens animate. */
  readonly revealMs: number;
  /** How long a match waits for a player who dropped, or who has yet to show up. */
  readonly graceMs: number;
  /** This many missed decisions in a row forfeit the match. */
  readonly autoPlayLimit: number;
  /** Forfeit as soon as the grace ends, with no auto-play. */
  readonly forfeitOnDisconnect: boolean;
  /** The least that Visão Noturna leaves on the clock. */
  readonly nightVisionMs: number;
  readonly wallStopsGoldenGoal: boolean;
  readonly prizes: PrizeTable;
}

export const DEFAULT_CONFIG: ArenaConfig = {
  deck: { left: 4, center: 3, right: 3 },
  kicksEach: 5,
  suddenDeathPairs: 50,
  decisionMs: 20_000,
  revealMs: 2_500,
  graceMs: 20_000,
  autoPlayLimit: 3,
  forfeitOnDisconnect: false,
  nightVisionMs: 10_000,
  wallStopsGoldenGoal: false,
  prizes: {
    classic: { win: 30, loss: 5 },
    pure: { win: 30, loss: 5 },
    bot: { win: 10, loss: 0 },
    dailyCap: 300,
    botDailyCap: 50,
    samePairPerDay: 3,
  },
};
