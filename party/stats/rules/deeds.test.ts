import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from './counts.ts';
import { countsOf } from './deeds.ts';
import { reportOf } from './report.ts';

const totalOf = (...deeds) =>
  reportOf({ 0: sum(...deeds.map(countsOf)) }, { from: 0, to: 0, today: 0 }, 0).total;

const moved = (reason, amount, origin = 'bought') => ({
  type: 'wallet.moved',
  entries: [{ asset: 'vira', reason, amount, origin }],
});

test('revenue is what was paid, less what was reversed and not restored', () => {
  const payment = (what, centavos) => ({ type: `payment.${what}`, centavos, isTest: false });
  expect(
    totalOf(
      ...['ordered', 'ordered', 'ordered', 'ordered', 'failed'].map((what) => payment(what)),
      payment('approved', 990),
      payment('approved', 4990),
      payment('reversed', 990),
      payment('restored', 400),
    ),
  ).toMatchObject({ revenue: 5390, reversed: 590, testRevenue: 0, pixPaid: 2, pixFailure: 0.25 });
});

test('a refund undoes spending, and a reversal is not spending', () => {
  expect(
    totalOf(
      moved('pix.credit', 500),
      moved('catalogue.redeem', -300),
      moved('catalogue.refund', 100),
      moved('pix.reversal', -50),
      moved('arena.ruling', -7),
    ),
  ).toMatchObject({ bought: 500, spent: 200, reclaimed: 57 });
});

test('issued, less spent and reclaimed, is the sum of any ledger', () => {
  const entry = fc.tuple(
    fc.constantFrom('shop.buy', 'pix.reversal', 'booster.return', 'arena.ruling', 'welcome'),
    fc.integer({ min: -999, max: 999 }),
    fc.constantFrom('granted', 'bought', 'earned'),
  );
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const it = totalOf(...entries.map((args) => moved(...args)));
      expect(it.granted + it.bought + it.earned - it.spent - it.reclaimed).toBe(
        entries.reduce((held, [, amount]) => held + amount, 0),
      );
    }),
  );
});

test('a match counts once from either seat against a bot, and never when it is void', () => {
  const settled = (changes) => ({ type: 'match.settled', seat: 0, result: 'draw', ...changes });
  expect(
    totalOf(
      settled({ kind: 'bot', bot: 'random', seat: 1 }),
      settled({ kind: 'private' }),
      settled({ kind: 'private', seat: 1 }),
      settled({ kind: 'rated', result: 'void' }),
    ),
  ).toMatchObject({ botMatches: 1, privateMatches: 1, ratedMatches: 0 });
});
