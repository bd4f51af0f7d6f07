import { ORIGINS, type LedgerEntry } from '../../../player/rules/wallet.ts';
import type { Diary, Due, Evidence } from '../evidence.ts';
import { examine, type Check, type Finding } from './finding.ts';

export const total = (lines: readonly { amount: number }[]): number =>
  lines.reduce((sum, { amount }) => sum + amount, 0);

/** Each holding is the sum of its entries, which are numbered with no gap and carry that sum. */
export const balances: Check = ({ accounts }) => {
  const faults = Object.entries(accounts).flatMap(([player, { holdings, ledger }]) => {
    const sums: Record<string, number> = {};
    const broken = ledger.filter(
      ({ n, asset, amount, balance }, place) =>
        (sums[asset] = (sums[asset] ?? 0) + amount) !== balance || n !== place,
    );
    const unequal = Object.keys({ ...sums, ...holdings }).flatMap((asset) =>
      ORIGINS.flatMap((origin) => {
        const held = holdings[asset]?.[origin] ?? 0;
        const booked = total(ledger.filter((it) => it.asset === asset && it.origin === origin));
        return held === booked ? [] : `${player} holds ${held} ${origin} ${asset}, not ${booked}.`;
      }),
    );
    return [...unequal, ...broken.slice(0, 1).map(({ n }) => `${player}'s ledger breaks at ${n}.`)];
  });
  return { examined: Object.values(accounts).flatMap(({ ledger }) => ledger).length, faults };
};

interface Audit {
  /** The entries that it is about. One of them that is not due is a fault too. */
  covers: (entry: LedgerEntry) => boolean;
  duesOf: (diary: Diary) => Due[];
}

/** Compares what is due to each player with their ledger, both ways. */
export function audit({ diaries, accounts }: Evidence, { covers, duesOf }: Audit): Finding {
  let examined = 0;
  const { faults } = examine(diaries, (diary) => {
    const dues = duesOf(diary);
    const byRef = new Set(dues.filter(({ ref }) => ref).map(({ reason }) => reason));
    const keyOf = ({ reason, asset, ref }: Due): string =>
      `${asset} for ${reason}${byRef.has(reason) ? ` ${ref}` : ''}`;
    const entries = accounts[diary.playerId]?.ledger.filter(covers) ?? [];
    examined += dues.length;
    return [...new Set([...dues, ...entries].map(keyOf))].flatMap((key) => {
      const [due, booked] = [dues, entries].map((lines: Due[]) =>
        total(lines.filter((line) => keyOf(line) === key)),
      );
      return due === booked ? [] : `${diary.playerId} was due ${due} ${key}, and got ${booked}.`;
    });
  });
  return { examined, faults };
}

/** The audit of commands whose answer said what they cost or gave. */
const acknowledged =
  (...reasons: string[]): Check =>
  (evidence) =>
    audit(evidence, {
      covers: ({ reason }) => reasons.includes(reason),
      duesOf: ({ dues }) => dues.filter(({ reason }) => reasons.includes(reason)),
    });

export const purchases = acknowledged(
  'shop.buy',
  'arena.vip',
  'fusion.start',
  'booster.use',
  'clan.donate',
);

export const claims = acknowledged('daily.claim', 'mission.claim', 'clan.chest');
