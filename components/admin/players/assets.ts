import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Dossier } from '../../../party/moderation/protocol.ts';
import { goodsNames } from '../../account/goods/names.ts';
import { cosmeticNames } from '../../account/locker/names.ts';
import { accountStrings } from '../../account/strings.ts';
import type { Language } from '../../core/locale.ts';

/** What players call a currency or an item, by its id, for each of these. */
export function assetNames(
  assets: readonly string[],
  { boxes }: Dossier,
  language: Language,
): Record<string, string> {
  const nameOf = (asset: string): string | undefined =>
    boxes[asset]?.[language] ??
    boxes[asset]?.['pt-BR'] ??
    accountStrings[language].items[asset] ??
    goodsNames[language][asset] ??
    cosmeticNames[language][asset] ??
    creatureOf(asset)?.name;
  return Object.fromEntries(assets.map((asset) => [asset, nameOf(asset) ?? asset]));
}
