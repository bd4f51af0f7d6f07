import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../../platform/rules/result.ts';
import type { Me } from '../../player/protocol.ts';
import { bracketOf, FUSION_BRACKETS } from '../../seasons/rules/brackets.ts';

export interface Claimant {
  token: string;
  /** Worked out apart from the server, by sorting every score. */
  rank: number;
}

/** The first visit asks the board for the result, which comes by letter. */
const MOST_VISITS = 50;

const holdings = ({ balances, items }: Me): Partial<Record<string, number>> => ({
  ...items,
  ...balances,
});

/** Whether the player is told their place, gains its prize, and gains nothing by claiming again. */
export async function claimsOnce(url: string, { token, rank }: Claimant): Promise<boolean> {
  const send = async <Answer>(path: string, command?: object): Promise<Answer> => {
    const headers = { Authorization: `Bearer ${token}`, 'Idempotency-Key': randomUUID() };
    const init = command && { method: 'POST', body: JSON.stringify(command) };
    return (await fetch(`${url}/api/me${path}`, { ...init, headers })).json() as Promise<Answer>;
  };
  let before = await send<Me>('');
  for (let visit = 1; visit < MOST_VISITS && before.inbox.unclaimed === 0; visit++) {
    before = await send<Me>('');
  }
  const [item] = before.inbox.items;
  if (item?.subject.kind !== 'season' || item.subject.rank !== rank) return false;

  const claim = { type: 'inbox.claim', id: item.id };
  const first = await send<{ error?: Problem }>('/commands', claim);
  const second = await send<{ error?: Problem }>('/commands', claim);
  const had = holdings(before);
  const gains = Object.entries(holdings(await send<Me>('')))
    .map(([asset, amount = 0]) => [asset, amount - (had[asset] ?? 0)] as const)
    .filter(([, gain]) => gain !== 0);
  return (
    !first.error &&
    second.error?.code === 'already_claimed' &&
    isDeepStrictEqual(Object.fromEntries(gains), bracketOf(FUSION_BRACKETS, rank)?.prize)
  );
}
