import { auditMail, type Author } from '../../audit/rules/mail.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Outcome, SliceContext } from '../../player/rules/slice.ts';
import { balanceOf, type Move, type Origin } from '../../player/rules/wallet.ts';

export { MAX_AMOUNT, ORIGINS } from '../../player/rules/wallet.ts';

export interface Adjustment {
  type: 'moderation.adjust';
  asset: string;
  /** Negative to take away. */
  amount: number;
  origin?: Origin;
  by: Author;
}

/** The reason stays in the audit trail: a ledger outlives an erasure, so it takes no free text. */
export function adjust(
  { type, asset, amount, origin, by }: Adjustment,
  { partner, playerId, now, wallet }: SliceContext<unknown>,
): Result<Pick<Outcome<never>, 'moves' | 'mail'>> {
  if (amount > 0 && origin === 'bought') {
    return refuse('bad_request', 'origin: Only a payment credits what is bought.');
  }
  const movement = { asset, amount: Math.abs(amount), reason: type, ref: '' };
  const move: Move =
    amount > 0
      ? { ...movement, kind: 'credit', origin: origin ?? 'granted' }
      : { ...movement, kind: 'spend', only: origin };
  const balance = balanceOf(wallet, asset);
  const change = {
    action: 'player.adjust',
    target: playerId,
    before: { asset, balance },
    after: {
      asset,
      balance: balance + amount,
      origin: move.kind === 'credit' ? move.origin : origin,
    },
  };
  return ok({ moves: [move], mail: [auditMail(partner, now, by, change)] });
}
