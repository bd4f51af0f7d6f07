import { html, type TemplateResult } from 'lit';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import type { Me } from '../../../party/player/protocol.ts';
import type { Locale } from '../../core/locale.ts';
import { countedName, price } from '../goods/goods.ts';
import type { KitStrings } from './strings.ts';

export type KitWords = Locale<KitStrings>;

const heldOf = ({ balances, items }: Me, asset: string): number =>
  ({ ...items, ...balances })[asset] ?? 0;

/** What the player lacks of a price, as a sentence. There is none if they can pay. */
export function shortageOf(cost: Goods, me: Me, words: KitWords): string | undefined {
  const short = Object.entries(cost).find(([asset, amount]) => heldOf(me, asset) < amount);
  if (!short) return undefined;
  const [asset, amount] = short;
  const missing = amount - heldOf(me, asset);
  return words.t.lacks(words.number(missing), countedName(asset, missing, words));
}

/** How much the player holds of what a price asks for. */
export function purse(cost: Goods, me: Me, words: KitWords): TemplateResult {
  const held = Object.fromEntries(Object.keys(cost).map((asset) => [asset, heldOf(me, asset)]));
  return html`${words.t.youHave} ${price(held, words)}`;
}

export const explain = (code: string, { t }: KitWords): string =>
  t.problems[code] ?? t.failed(code);
