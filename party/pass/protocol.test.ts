import { expect, test } from 'vitest';
import { COSMETICS } from '../cosmetics/rules/wardrobe.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { MAX_TIERS, passConfigSchema } from './protocol.ts';
import { ARENA_PASS } from './rules/arena-pass.ts';
import { win } from './testing/win.ts';

const paid = { asset: 'super-wall' };

test('the longest pass is claimed in one write, once, however many ask and retry', async () => {
  const ana = await Guest.arrive(testArcade());
  const tiers = Array.from({ length: MAX_TIERS }, (_, i) => ({
    xp: i + 1,
    free: { asset: COSMETICS[i] ?? 'night-vision' },
    paid,
  }));
  await configure(ana.host, { pass: { arena: { tiers } } });
  await win(ana);
  const { season, price } = (await ana.me()).pass.games.arena;
  await ana.command({ type: 'pass.buy', game: 'arena', season, price });

  const claimAll = (key) => ana.command({ type: 'pass.claim-all', game: 'arena' }, key);
  const keys = ['one', 'two'];
  const answers = await Promise.all(keys.map(claimAll));
  const first = answers.findIndex(({ result }) => result);
  ana.host.restart();
  expect(answers[1 - first].error.code).toBe('nothing_to_claim');
  expect((await claimAll(keys[first])).result).toEqual(answers[first].result);
  expect(await ana.me()).toMatchObject({
    items: { 'super-wall': 50, 'night-vision': 41, 'ball-neon': 1 },
    earned: 0,
    pass: { claimable: 0 },
  });
});

test("the default pass obeys a partner's limits, and gives every cosmetic", () => {
  expect(passConfigSchema.parse({ arena: ARENA_PASS }).arena).toEqual(ARENA_PASS);
  const assets = ARENA_PASS.tiers.flatMap(({ free, paid }) => [free.asset, paid.asset]);
  expect(assets).toEqual(expect.arrayContaining(COSMETICS));
});

test.each([
  ['not under boxes', [{ xp: 1, paid, free: { asset: 'box-unheard-of' } }]],
  ['Give a box, or one of', [{ xp: 1, paid: { asset: 'vira' } }]],
  ['must give something', [{ xp: 1, free: paid }]],
  [
    'more XP than the one before',
    [
      { xp: 5, paid },
      { xp: 5, paid },
    ],
  ],
])('a configuration is refused with "%s"', async (words, tiers) => {
  await expect(configure(testArcade(), { pass: { arena: { tiers } } })).rejects.toThrow(words);
});
