import { creditOf, type Gift } from '../../player/rules/grants.ts';
import { walletView, type WalletView } from '../../player/rules/wallet-view.ts';
import { book, EMPTY_WALLET } from '../../player/rules/wallet.ts';

/** What a subject that has no player yet would hold, if its grants were all that it had. */
export function walletOfGrants(grants: readonly Gift[]): WalletView {
  const booked = book(EMPTY_WALLET, grants.map(creditOf), 0);
  return walletView(booked.ok ? booked.value.wallet : EMPTY_WALLET);
}
