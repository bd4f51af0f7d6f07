import { VIP_CARDS } from '../../arena/rules/cards.ts';
import { COSMETICS } from '../../cosmetics/rules/wardrobe.ts';
import { PLACEMENTS, videoItem } from '../../fusion/rules/ad/placement.ts';
import { CREATURES } from '../../fusion/rules/dragon/creatures.ts';
import { fragmentOf } from '../../fusion/rules/goods.ts';
import { EGGS } from '../../fusion/rules/hatch/egg.ts';
import { BOOSTERS } from '../../fusion/rules/intent.ts';
import { ELEMENTS } from '../../fusion/rules/piece.ts';
import { CURRENCIES } from '../../player/rules/wallet.ts';
import { HONOURS } from '../../seasons/rules/brackets.ts';

/** All that a player can hold, but for watched videos and each partner's own kinds of box. */
export const ASSETS = {
  currencies: CURRENCIES,
  cards: VIP_CARDS,
  cosmetics: COSMETICS,
  goods: [...BOOSTERS, 'hourglass', ...EGGS, ...ELEMENTS.map(fragmentOf), ...HONOURS],
  creatures: CREATURES.map(({ id }) => id),
} satisfies Record<string, readonly string[]>;

export const isKnownAsset = (asset: string, boxKinds: readonly string[]): boolean =>
  [...Object.values(ASSETS).flat(), ...PLACEMENTS.map(videoItem), ...boxKinds].includes(asset);
