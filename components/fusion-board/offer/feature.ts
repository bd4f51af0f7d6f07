import { closesAt, onSale } from '../../../party/fusion/rules/offer/offer.ts';
import { giftArt } from '../art/currencies.ts';
import { picture } from '../art/solid.ts';
import type { Shortcut } from '../features.ts';

export default {
  id: 'offer',
  name: { key: 'fusion.features.offer', 'pt-BR': 'Oferta', en: 'Offer' },
  emblem: picture(giftArt),
  isShown: (me, game) => onSale(me.offer.offers, game.now()).length > 0,
  until: (me, game) => onSale(me.offer.offers, game.now()).map(closesAt)[0],
  changesAt: (me) => me.offer.offers.map(closesAt),
  open(game) {
    const isPair = onSale(game.me?.offer.offers ?? [], game.now()).length > 1;
    game.show(() => import('./offer.ts'), isPair ? { dialogWidth: 760 } : {});
  },
} satisfies Shortcut;
