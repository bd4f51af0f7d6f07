import { describe, expect, it } from 'vitest';
import type { LogLine } from '../../../arena/rules/replay.ts';
import { ok, refuse } from '../../../platform/rules/result.ts';
import { CLOCK_MS } from '../config.ts';
import type { Evidence } from '../evidence.ts';
import { accountOf, chain, matchLines, OUTAGE, soundEvidence } from '../testing/sound-evidence.ts';
import { judge } from './checks.ts';

type Doctor = (evidence: Evidence) => unknown;

function failing(doctor: Doctor): string[] {
  const evidence = soundEvidence();
  doctor(evidence);
  return judge(evidence).flatMap(({ name, ok: held }) => (held ? [] : name));
}

/** Books a reason's entries this many times, in a ledger that still adds up. */
const booked =
  (times: number, reason: string, player = 'ana'): Doctor =>
  ({ accounts }) => {
    const lines = accounts[player]!.ledger;
    accounts[player] = accountOf(
      lines.flatMap((line) => Array(line.reason === reason ? times : 1).fill(line)),
    );
  };

/** Rewrites the match's log with a sound chain, of which no hash was told. */
const relogged =
  (rewrite: (lines: [number, LogLine][]) => [number, LogLine][]): Doctor =>
  ({ matches, diaries }) => {
    matches.match = ok({ matchId: 'match', entries: chain(rewrite(matchLines())) });
    for (const diary of diaries) diary.matches[0]!.heads = [];
  };

/** The server kicks for seat 1 this long after the restart, which the match never noticed. */
const autoKick = (afterMs: number): Doctor =>
  relogged((lines) => {
    const at = OUTAGE.restartedAt + afterMs;
    const [kick, defence] = lines.slice(-2).map(([, line]) => line);
    return [...lines.slice(0, 6), [at, { ...kick, auto: true } as LogLine], [at, defence!]];
  });

const FAULTS: [check: string, fault: string, Doctor][] = [
  ['kicks', 'a lost card', (it) => (it.diaries[0]!.matches[0]!.moves[0]!.card = 'right')],
  ['kicks', 'a hash that was only told', (it) => it.diaries[1]!.matches[0]!.heads.push('f00d')],
  [
    'swaps',
    'a lost move',
    (it) => it.diaries[0]!.runs[0]!.moves.push({ type: 'run.give-up', turn: 1 }),
  ],
  ['matches', 'a live match', (it) => (it.matches.other = refuse('match_live', 'Still live.'))],
  [
    'matches',
    'a log cut short',
    (it) => (it.matches.other = ok({ matchId: 'other', entries: chain(matchLines().slice(0, 4)) })),
  ],
  ['runs', 'a live run', (it) => (it.runs.other = refuse('run_live', 'Still live.'))],
  [
    'runs',
    'a wrong score',
    ({ runs }) => (runs.other = runs.run!.ok ? ok({ ...runs.run!.value, score: 1 }) : runs.run!),
  ],
  ['downtime', 'a turn taken too soon after a restart', autoKick(CLOCK_MS - 1)],
  [
    'downtime',
    'outages too short to show anything',
    (it) => (it.outages = [{ killedAt: 100, restartedAt: 200 }]),
  ],
  ['balances', 'a coin with no entry', (it) => it.accounts.ana!.holdings.vira!.granted++],
  ['balances', 'an asset with no holding', (it) => delete it.accounts.ana!.holdings.gold],
  ['balances', 'a gap in the numbers', (it) => it.accounts.rui!.ledger[1]!.n++],
  ['balances', 'a wrong running balance', (it) => it.accounts.rui!.ledger[0]!.balance++],
  ['payments', 'a payment credited twice', booked(2, 'pix.credit')],
  ['payments', 'a payment never credited', booked(0, 'pix.credit')],
  [
    'payments',
    "another payment credited in this one's place",
    (it) => it.charges.forEach((charge) => (charge.isPaid = !charge.isPaid)),
  ],
  [
    'payments',
    'two charges for an order',
    (it) => it.charges.push({ orderId: 'paid', isPaid: false }),
  ],
  [
    'payments',
    'a charge that nobody ordered',
    (it) => it.charges.push({ orderId: 'stray', isPaid: false }),
  ],
  ['prizes', "a match's prize paid twice", booked(2, 'arena.prize')],
  ['prizes', "a loser's prize not paid", booked(0, 'arena.prize', 'rui')],
  [
    'prizes',
    'a prize for a match that the player never saw',
    (it) => (it.diaries[1]!.matches = []),
  ],
  ['prizes', "a stage's prize paid twice", booked(2, 'fusion.victory')],
  ['purchases', 'a purchase made twice', booked(2, 'shop.buy')],
  ['purchases', 'a booster that was not charged', booked(0, 'booster.use')],
  ['claims', 'a gift claimed twice', booked(2, 'daily.claim')],
  ['refunds', 'an unused card that was kept', booked(0, 'arena.return')],
  ['refunds', 'a booster returned twice', booked(2, 'booster.return')],
  ['donations', 'fragments delivered twice', booked(2, 'clan.gift', 'rui')],
  ['donations', 'fragments that never came back', booked(0, 'clan.return')],
  ['outboxes', 'a letter that waits', (it) => it.rooms[0]!.waiting.push('arena.settle')],
  ['outboxes', 'a returned letter', (it) => it.rooms[0]!.returned.push('arena.settle')],
  ['alarms', 'a deadline long past', (it) => (it.rooms[0]!.deadlines = { clock: 1 })],
  ['answers', 'an internal error', (it) => (it.diaries[0]!.surprises = ['me got internal'])],
];

describe('the checks of a chaos run', () => {
  it('pass on sound evidence', () => {
    expect(failing(() => undefined)).toEqual([]);
  });

  it.each(FAULTS)('fail %s, and nothing else, on %s', (check, _, doctor) => {
    expect(failing(doctor)).toEqual([check]);
  });

  it('are each shown to fail', () => {
    const names = judge(soundEvidence()).map(({ name }) => name);
    expect([...new Set(FAULTS.map(([check]) => check))]).toEqual(names);
  });

  it('allow a turn to be taken once the server has been up for a whole clock', () => {
    expect(failing(autoKick(CLOCK_MS))).toEqual([]);
  });

  it('fail downtime on a forfeit as the server comes back', () => {
    const expiry: [number, LogLine] = [OUTAGE.restartedAt + 1, { type: 'expire' }];
    expect(failing(relogged((lines) => [...lines.slice(0, 6), expiry]))).toContain('downtime');
  });

  it('all fail when there was nothing to examine', () => {
    const nothing = { diaries: [], charges: [], outages: [], rooms: [], readAt: 0 };
    const verdicts = judge({ ...nothing, matches: {}, runs: {}, accounts: {} });
    expect(verdicts.filter(({ ok: held }) => held)).toEqual([]);
  });
});
