import { expect } from 'chai';
import { WARDROBE } from '../../../party/cosmetics/rules/wardrobe.ts';
import { BALLS, CARD_BACKS, KEEPER_KITS } from './cosmetics.ts';

it('every cosmetic is painted, in its own slot', () => {
  expect({
    'card-back': Object.keys(CARD_BACKS),
    kit: Object.keys(KEEPER_KITS),
    ball: Object.keys(BALLS),
  }).to.eql(WARDROBE);
});
