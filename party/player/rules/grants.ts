import { auditMail, type Author } from '../../audit/rules/mail.ts';
import { ok } from '../../platform/rules/result.ts';
import type { Slice } from './slice.ts';
import { balanceOf, type Move } from './wallet.ts';

/** What a partner gives one of its players. */
export interface Gift {
  asset: string;
  amount: number;
  origin: 'granted' | 'earned';
  ref: string;
}

export interface Grant extends Gift {
  type: 'partner.grant';
  by?: Author;
}

/** What was granted to a subject. The directory has audited it already. */
interface Delivery {
  type: 'partner.deliver';
  grants: Gift[];
}

export function creditOf({ asset, amount, origin, ref }: Gift): Move {
  return { kind: 'credit', reason: 'partner.grant', asset, amount, origin, ref };
}

export const grantSlice: Slice<null, Grant | Delivery, undefined, unknown> = {
  initial: null,

  apply(state, action, { partner, playerId, now, wallet }) {
    if (action.type === 'partner.deliver') return ok({ state, moves: action.grants.map(creditOf) });
    const { asset, amount, origin, ref, by } = action;
    const balance = balanceOf(wallet, asset);
    const change = {
      action: 'player.grant',
      target: playerId,
      before: { asset, balance },
      after: { asset, balance: balance + amount, origin, ref },
    };
    const mail = by ? [auditMail(partner, now, by, change)] : [];
    return ok({ state, moves: [creditOf(action)], mail });
  },

  view: () => undefined,
};

/** What a new player's ledger opens with. */
export function welcome(amount: number): Move[] {
  const gift = { asset: 'vira', amount, origin: 'granted', reason: 'welcome', ref: '' } as const;
  return amount > 0 ? [{ kind: 'credit', ...gift }] : [];
}
