import type { MatchLog } from '../../arena/protocol.ts';
import type { Card } from '../../arena/rules/cards.ts';
import type { Seat } from '../../arena/rules/seat.ts';
import type { Intent } from '../../fusion/rules/intent.ts';
import type { RunLog } from '../../fusion/rules/replay.ts';
import type { Result } from '../../platform/rules/result.ts';
import type { PlayerExport } from '../../player/protocol.ts';

/** What a ledger must add up to, for one reason and asset. */
export interface Due {
  reason: string;
  asset: string;
  amount: number;
  /** The match, run or order, where the reason has one. */
  ref?: string;
}

export interface MatchNotes {
  matchId: string;
  seat: Seat;
  /** The moves that were acknowledged. */
  moves: { turn: number; card: Card }[];
  /** The hashes of the log that came with messages. */
  heads: string[];
}

export interface RunNotes {
  runId: string;
  moves: Intent[];
}

/** All that one player was told, written down as it came. */
export interface Diary {
  playerId: string;
  matches: MatchNotes[];
  runs: RunNotes[];
  /** What each acknowledged command cost and gave. */
  dues: Due[];
  orders: string[];
  /** How many answers came, and those that no honest player should get. */
  answers: number;
  surprises: string[];
}

export interface Outage {
  killedAt: number;
  /** When the next process was started, which is before it could serve anyone. */
  restartedAt: number;
}

/** What a room's storage holds, read without running any of the room's code. */
export interface StoredRoom {
  party: string;
  /** Empty for a room that has never had a deadline or a letter. */
  room: string;
  deadlines: Record<string, number>;
  /** How many letters it has ever posted. */
  posted: number;
  /** The type of each letter in its outbox, and of each that was refused. */
  waiting: string[];
  returned: string[];
}

/** An order as the gateway has it. */
export interface Charge {
  orderId: string;
  isPaid: boolean;
}

/** The witnesses' accounts, and then the server's. */
export interface Evidence {
  diaries: Diary[];
  charges: Charge[];
  outages: Outage[];

  rooms: StoredRoom[];
  /** When the reading of `rooms` began. */
  readAt: number;
  matches: Record<string, Result<MatchLog>>;
  runs: Record<string, Result<RunLog>>;
  accounts: Record<string, Pick<PlayerExport, 'holdings' | 'ledger'>>;
}
