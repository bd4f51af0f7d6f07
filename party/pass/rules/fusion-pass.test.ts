import { expect, test } from 'vitest';
import { EMPTY_WALLET } from '../../player/rules/wallet.ts';
import { seasonAt } from '../../seasons/rules/calendar.ts';
import { passConfigSchema } from '../protocol.ts';
import { FUSION_PASS } from './fusion-pass.ts';
import { passSlice } from './slice.ts';

const paying = (asset) => ({ tiers: [{ xp: 1, paid: { asset } }] });

test("Dragon Fusion's default pass obeys a partner's limits, so its VIP track has no egg", () => {
  expect(passConfigSchema.parse({ fusion: FUSION_PASS }).fusion).toEqual(FUSION_PASS);
});

test.each([
  ['vira', 'Give one of'],
  ['box-prize', 'Give one of'],
])('%s is refused on the VIP track', (asset, words) => {
  expect(() => passConfigSchema.parse({ fusion: paying(asset) })).toThrow(words);
});

test('where the partner allows eggs on the VIP track, only an adult can buy it', () => {
  const config = passConfigSchema.parse({ fusion: paying('egg-rare') });
  const now = Date.UTC(2030, 0, 1);
  const command = { type: 'pass.buy', game: 'fusion', season: seasonAt(now).number, price: 800 };
  const buy = (adult) =>
    passSlice.apply({}, command, {
      config,
      now,
      wallet: EMPTY_WALLET,
      standing: { adult, randomGoods: true },
    });
  expect(buy(false).error.code).toBe('adults_only');
  expect(buy(true).value.state.fusion.isPaid).toBe(true);
});
