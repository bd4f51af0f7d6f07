import { playOf } from '../../../arena/rules/action.ts';
import { DEFAULT_CONFIG } from '../../../arena/rules/config.ts';
import { RULES_VERSION } from '../../../arena/rules/match.ts';
import type { LogLine } from '../../../arena/rules/replay.ts';
import { mustPlay, swapBy } from '../../../fusion/rules/bots/play-out.ts';
import { randomBot } from '../../../fusion/rules/bots/random.ts';
import { payoutOf } from '../../../fusion/rules/campaign/payout.ts';
import type { Intent } from '../../../fusion/rules/intent.ts';
import type { LogLine as RunLine, RunLog } from '../../../fusion/rules/replay.ts';
import { RULES_VERSION as RUN_RULES, viewOf } from '../../../fusion/rules/run.ts';
import { runOf, stageWith } from '../../../fusion/rules/testing/fixtures.ts';
import { seededChance } from '../../../platform/chance.ts';
import { unwrap } from '../../../platform/refusal.ts';
import { link, type Entry } from '../../../platform/rules/chain.ts';
import { ok } from '../../../platform/rules/result.ts';
import { book, EMPTY_WALLET, type Move } from '../../../player/rules/wallet.ts';
import { BOOSTER_GOLD, CLOCK_MS, FRAGMENT, PACK, PAYOUT, PRIZES } from '../config.ts';
import type { Diary, Due, Evidence } from '../evidence.ts';

export const OUTAGE = { killedAt: 100, restartedAt: 100 + 2 * CLOCK_MS };

export function chain<Data>(lines: [at: number, data: Data][]): Entry<Data>[] {
  const entries: Entry<Data>[] = [];
  for (const [at, data] of lines) entries.push(link(entries.at(-1), at, data));
  return entries;
}

/** Seat 0 scores and then saves, with an outage between the two. Its VIP card is never played. */
export function matchLines(): [number, LogLine][] {
  const chance = seededChance(1);
  const config = { ...DEFAULT_CONFIG, kicksEach: 1, decisionMs: CLOCK_MS, revealMs: 0 };
  const terms = { kind: 'rated', queue: 'classic', bots: [null, null], firstKicker: 0 } as const;
  const back = OUTAGE.restartedAt + 10;
  return [
    [0, { type: 'open', rules: RULES_VERSION, config, ...terms }],
    [1, { type: 'join', seat: 0 }],
    [2, { type: 'join', seat: 1 }],
    [3, { type: 'grant', seat: 0, grant: { key: 'k', card: 'super-wall' } }],
    [4, playOf(0, 1, 'left', chance)],
    [5, playOf(1, 1, 'right', chance)],
    [back, { type: 'restart' }],
    [back, { type: 'join', seat: 0 }],
    [back, { type: 'join', seat: 1 }],
    [back, playOf(1, 2, 'center', chance)],
    [back, playOf(0, 2, 'center', chance)],
  ];
}

function wonRun(): { log: RunLog; move: Intent; gold: number } {
  const start = runOf(stageWith({ goals: [{ type: 'score', target: 1 }], starScores: [2, 3] }));
  const move = swapBy(randomBot, viewOf(start), seededChance(1));
  const { score } = mustPlay(start, move).run;
  const entries = chain<RunLine>([
    [0, { type: 'run.open', rules: RUN_RULES, revision: 0, ...start.setup }],
    [1, { ...move, at: 1 }],
  ]);
  const win = { runId: 'run', stage: 1, stars: 3, score, isBoss: false, starsBefore: 0 } as const;
  return {
    log: { runId: 'run', score, entries },
    move,
    gold: payoutOf(win, PAYOUT).goods.gold ?? 0,
  };
}

/** An account that agrees with itself, whatever is booked in it. */
export function accountOf(lines: readonly Due[]): Evidence['accounts'][string] {
  const moves = lines.map(({ amount, ref = '', ...line }): Move => ({
    ...line,
    ...(amount > 0 ? { kind: 'credit', origin: 'granted' } : { kind: 'spend' }),
    amount: Math.abs(amount),
    ref,
  }));
  const { wallet, entries } = unwrap(book(EMPTY_WALLET, moves, 0));
  return { holdings: wallet.holdings, ledger: entries };
}

const due = (reason: string, asset: string, amount: number, ref?: string): Due => ({
  reason,
  asset,
  amount,
  ref,
});

/** A small run in which nothing went wrong, and in which every check has something to examine. */
export function soundEvidence(): Evidence {
  const entries = chain(matchLines());
  const run = wonRun();
  const dues = [
    due('daily.claim', 'gold', 100),
    due('daily.claim', FRAGMENT, 10),
    due('shop.buy', 'super-wall', 1),
    due('arena.vip', 'super-wall', -1, 'match'),
    due('booster.use', 'gold', -BOOSTER_GOLD, 'run'),
  ];
  const blank = { runs: [], dues: [], orders: [], answers: 9, surprises: [] };
  const heads = entries.slice(-1).map(({ hash }) => hash);
  const diaries: Diary[] = [
    {
      ...blank,
      playerId: 'ana',
      matches: [{ matchId: 'match', seat: 0, moves: [{ turn: 1, card: 'left' }], heads }],
      runs: [{ runId: 'run', moves: [run.move] }],
      dues: [...dues, due('clan.donate', FRAGMENT, -3)],
      orders: ['paid', 'cancelled'],
    },
    { ...blank, playerId: 'rui', matches: [{ matchId: 'match', seat: 1, moves: [], heads }] },
  ];
  return {
    diaries,
    charges: [
      { orderId: 'paid', isPaid: true },
      { orderId: 'cancelled', isPaid: false },
    ],
    outages: [OUTAGE],
    rooms: [{ party: 'match', room: 'match', deadlines: {}, posted: 3, waiting: [], returned: [] }],
    readAt: 100_000,
    matches: { match: ok({ matchId: 'match', entries }) },
    runs: { run: ok(run.log) },
    accounts: {
      ana: accountOf([
        ...dues,
        due('pix.credit', 'vira', PACK.vira, 'paid'),
        due('arena.prize', 'vira', PRIZES.win, 'match'),
        due('arena.return', 'super-wall', 1, 'match'),
        due('fusion.victory', 'gold', run.gold, 'run'),
        due('booster.return', 'gold', BOOSTER_GOLD, 'run'),
        due('clan.donate', FRAGMENT, -3, 'gift'),
        due('clan.return', FRAGMENT, 1, 'gift'),
      ]),
      rui: accountOf([
        due('arena.prize', 'vira', PRIZES.loss, 'match'),
        due('clan.gift', FRAGMENT, 2, 'gift'),
      ]),
    },
  };
}
