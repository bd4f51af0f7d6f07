import { balanceOf, CURRENCIES, debtOf, holdingOf, type Currency, type Wallet } from './wallet.ts';

export interface WalletView {
  balances: Record<Currency, number>;
  /** How many of each. An item that has run out is left out. */
  items: Record<string, number>;
  /** The part of the $VIRA balance that can be redeemed. */
  earned: number;
  /** While above zero, $VIRA can be neither spent nor redeemed. */
  debt: number;
}

export function walletView(wallet: Wallet): WalletView {
  const count = (asset: string): [string, number] => [asset, balanceOf(wallet, asset)];
  const items = Object.keys(wallet.holdings)
    .filter((asset) => !CURRENCIES.some((currency) => currency === asset))
    .map(count);
  return {
    balances: Object.fromEntries(CURRENCIES.map(count)) as WalletView['balances'],
    items: Object.fromEntries(items.filter(([, held]) => held > 0)),
    earned: holdingOf(wallet, 'vira').earned,
    debt: debtOf(wallet),
  };
}
