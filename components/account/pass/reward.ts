import { svg, type TemplateResult } from 'lit';
import { VIP_CARDS } from '../../../party/arena/rules/cards.ts';
import { slotOf } from '../../../party/cosmetics/rules/wardrobe.ts';
import { isBox, type Reward } from '../../../party/pass/rules/pass.ts';
import type { Me } from '../../../party/player/protocol.ts';
import { VIP_EMBLEMS } from '../../core/art/emblems.ts';
import type { Dictionary, Wording } from '../../core/locale.ts';
import { chest } from '../boxes/chest.ts';
import { coin } from '../coin.ts';
import { cosmeticNames } from '../locker/names.ts';
import { cosmeticPicture, picture } from '../locker/picture.ts';
import { accountStrings } from '../strings.ts';
import type { Strings } from './strings.ts';

/** What a game hands to the pass's screen, which then needs to know nothing of its goods. */
export interface PassTheme {
  pictureOf: (reward: Reward) => TemplateResult;
  nameOf: (reward: Reward, words: Wording) => string;
  words: Dictionary<Partial<Strings>>;
}

export function rewardPicture({ asset }: Reward): TemplateResult {
  const slot = slotOf(asset);
  const card = VIP_CARDS.find((it) => it === asset);
  if (slot) return cosmeticPicture(slot, asset);
  if (card) return picture(svg`<g transform="scale(2)">${VIP_EMBLEMS[card]()}</g>`);
  return isBox(asset) ? chest(false) : coin;
}

export function rewardName({ asset, amount }: Reward, me: Me, words: Wording): string {
  const { language, currency } = words;
  if (asset === 'vira') return `${amount.toLocaleString(language)} ${currency}`;
  const box = me.box.kinds.find(({ id }) => id === asset)?.name;
  const name =
    box?.[language] ??
    box?.['pt-BR'] ??
    words.of(cosmeticNames)[asset] ??
    words.of(accountStrings).items[asset] ??
    asset;
  return amount > 1 ? `${amount}× ${name}` : name;
}
