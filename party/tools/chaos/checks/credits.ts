import { VIP_CARDS } from '../../../arena/rules/cards.ts';
import { verify, type Verified } from '../../../arena/rules/verify.ts';
import { unusedGrants } from '../../../arena/rules/vip.ts';
import { payoutOf } from '../../../fusion/rules/campaign/payout.ts';
import { verifyRun, type VerifiedRun } from '../../../fusion/verify.ts';
import type { Result } from '../../../platform/rules/result.ts';
import { BOOSTER_GOLD, PACK, PAYOUT, PRIZES } from '../config.ts';
import type { Diary, Due, Evidence, MatchNotes } from '../evidence.ts';
import { audit, total } from './books.ts';
import { examine, type Check } from './finding.ts';

/** What a log makes due. One that does not verify makes nothing due, and fails its own check. */
function fromLog<Log>(
  log: Result<unknown> | undefined,
  verifier: (log: unknown) => Result<Log>,
  duesOf: (verified: Log) => Due[],
): Due[] {
  const verified = log?.ok && verifier(log.value);
  return verified && verified.ok ? duesOf(verified.value) : [];
}

const fromGames = (
  { matches, runs }: Evidence,
  diary: Diary,
  ofMatch: (match: Verified, notes: MatchNotes) => Due[],
  ofRun: (run: VerifiedRun, runId: string) => Due[],
): Due[] => [
  ...diary.matches.flatMap((it) => fromLog(matches[it.matchId], verify, (log) => ofMatch(log, it))),
  ...diary.runs.flatMap(({ runId }) => fromLog(runs[runId], verifyRun, (log) => ofRun(log, runId))),
];

/** The gateway has one charge for each order that was acknowledged, and each paid one is credited. */
export const payments: Check = (evidence) => {
  const { charges, diaries } = evidence;
  const orders = diaries.flatMap((diary) => diary.orders);
  const charged = examine([...new Set([...orders, ...charges.map((it) => it.orderId)])], (id) => {
    const times = charges.filter(({ orderId }) => orderId === id).length;
    if (!orders.includes(id)) return `The gateway has order ${id}, which no player was told of.`;
    return times !== 1 && `The gateway has ${times} charges for order ${id}.`;
  });
  const credited = audit(evidence, {
    covers: ({ reason }) => reason.startsWith('pix.'),
    duesOf: (diary) =>
      diary.orders
        .filter((id) => charges.some(({ orderId, isPaid }) => isPaid && orderId === id))
        .map((ref) => ({ reason: 'pix.credit', asset: 'vira', amount: PACK.vira, ref })),
  });
  return { ...credited, faults: [...charged.faults, ...credited.faults] };
};

function matchPrize({ outcome }: Verified, { matchId, seat }: MatchNotes): Due[] {
  const hasWon = outcome.winner === seat;
  if (!hasWon && outcome.reason !== 'goals') return [];
  const amount = hasWon ? PRIZES.win : PRIZES.loss;
  return [{ reason: 'arena.prize', asset: 'vira', amount, ref: matchId }];
}

function stagePrize({ run: { status, score } }: VerifiedRun, runId: string): Due[] {
  if (status.type !== 'won') return [];
  const win = { runId, stage: 1, stars: status.stars, score, isBoss: false, starsBefore: 0 };
  const amount = payoutOf(win, PAYOUT).goods.gold ?? 0;
  return [{ reason: 'fusion.victory', asset: 'gold', amount, ref: runId }];
}

export const prizes: Check = (evidence) =>
  audit(evidence, {
    covers: ({ reason, asset }) =>
      reason === 'fusion.victory' || (reason === 'arena.prize' && asset === 'vira'),
    duesOf: (diary) => fromGames(evidence, diary, matchPrize, stagePrize),
  });

/** A VIP card or a booster that was paid for, and that the log does not use, comes back. */
export const refunds: Check = (evidence) =>
  audit(evidence, {
    covers: ({ reason }) => reason === 'arena.return' || reason === 'booster.return',
    duesOf(diary) {
      const refund = (reason: string, asset: string, ref: string, used: number): Due[] => {
        const paid = -total(diary.dues.filter((it) => it.ref === ref && it.asset === asset));
        return paid > 0 || used > 0 ? [{ reason, asset, ref, amount: paid - used }] : [];
      };
      return fromGames(
        evidence,
        diary,
        ({ match }, { matchId, seat }) => {
          const unused = unusedGrants(match, seat);
          const used = match.players[seat].grants.filter((grant) => !unused.includes(grant));
          return VIP_CARDS.flatMap((card) =>
            refund('arena.return', card, matchId, used.filter((it) => it.card === card).length),
          );
        },
        ({ entries }, runId) => {
          const used = entries.filter(({ data }) => data.type === 'run.boost').length;
          return refund('booster.return', 'gold', runId, used * BOOSTER_GOLD);
        },
      );
    },
  });

/** Across all ledgers, what a donor gave is what was received and what came back. */
export const donations: Check = ({ accounts }) => {
  const entries = Object.values(accounts)
    .flatMap(({ ledger }) => ledger)
    .filter(({ reason }) => /^clan\.(donate|gift|return)$/.test(reason));
  const { faults } = examine([...new Set(entries.map(({ ref }) => ref))], (gift) => {
    const made = total(entries.filter(({ ref }) => ref === gift));
    return made !== 0 && `Gift ${gift} ${made > 0 ? 'made' : 'lost'} ${Math.abs(made)} fragments.`;
  });
  // Gifts that all came back would add up too, and show nothing of their delivery.
  return { examined: entries.filter(({ reason }) => reason === 'clan.gift').length, faults };
};
