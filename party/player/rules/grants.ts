import { ok } from '../../platform/rules/result.ts';
import type { Slice } from './slice.ts';
import type { Move } from './wallet.ts';

/** What a partner gives one of its players. */
export interface Grant {
  type: 'partner.grant';
  asset: string;
  amount: number;
  origin: 'granted' | 'earned';
  ref: string;
}

export const grantSlice: Slice<null, Grant, undefined, unknown> = {
  initial: null,
  apply: (state, { type, ...grant }) =>
    ok({ state, moves: [{ kind: 'credit', reason: type, ...grant }] }),
  view: () => undefined,
};

/** What a new player's ledger opens with. */
export function welcome(amount: number): Move[] {
  const gift = { asset: 'vira', amount, origin: 'granted', reason: 'welcome', ref: '' } as const;
  return amount > 0 ? [{ kind: 'credit', ...gift }] : [];
}
