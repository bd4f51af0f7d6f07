import type { MatchSettled } from '../../arena/rules/settled.ts';
import type { RunEnded } from '../../fusion/rules/campaign/attempt.ts';
import type { PaymentEvent } from '../../payments/rules/events.ts';
import type { LedgerEntry, Moved } from '../../player/rules/wallet.ts';
import { sum, type Counts } from './counts.ts';

/** The events of other slices that are counted as they come. */
export type Deed = MatchSettled | RunEnded | Moved | PaymentEvent;

/** Debits that a player chose have any reason but these. */
const TAKEN_BACK = /\.(reversal|adjust|ruling)$/;
const REFUND = /\.(refund|return)$/;

/** Issued, less spent and reclaimed, is always what the players hold. */
function viraIn({ asset, amount, origin, reason }: LedgerEntry): Counts {
  if (asset !== 'vira') return {};
  if (amount > 0 && !REFUND.test(reason)) return { [`issued.${origin}`]: amount };
  return TAKEN_BACK.test(reason) ? { 'vira.reclaimed': -amount } : { 'vira.spent': -amount };
}

export function countsOf(deed: Deed): Counts {
  switch (deed.type) {
    case 'wallet.moved':
      return sum(...deed.entries.map(viraIn));
    case 'match.settled': {
      // Both players hear of it, so only the first seat counts it.
      const isTeller = deed.seat === 0 || deed.bot !== undefined;
      return isTeller && deed.result !== 'void' ? { [`matches.${deed.kind}`]: 1 } : {};
    }
    case 'run.ended':
      return deed.tally ? { [`stage.${deed.stage}.${deed.victory ? 'won' : 'lost'}`]: 1 } : {};
    case 'payment.ordered':
      return { 'pix.ordered': 1 };
    case 'payment.failed':
      return { 'pix.failed': 1 };
    case 'payment.approved':
      return { 'pix.paid': 1, [deed.isTest ? 'centavos.test' : 'centavos.paid']: deed.centavos };
    case 'payment.reversed':
    case 'payment.restored': {
      const lost = deed.type === 'payment.reversed' ? deed.centavos : -deed.centavos;
      return deed.isTest ? { 'centavos.test': -lost } : { 'centavos.reversed': lost };
    }
    default:
      return {};
  }
}
