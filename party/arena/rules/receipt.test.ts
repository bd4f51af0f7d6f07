import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../platform/refusal.ts';
import { balanceOf, book, EMPTY_WALLET } from '../../player/rules/wallet.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { EMPTY_TALLY } from './prize.ts';
import { issue, reissue } from './receipt.ts';
import { RESULTS } from './settlement.ts';

const ASSETS = ['vira', 'box-prize', 'super-wall'];
const loans = [{ key: 'wall', card: 'super-wall', origin: 'bought' }];
const terms = {
  kind: 'rated',
  queue: 'pure',
  prizes: DEFAULT_CONFIG.prizes,
  rival: { pair: 'them', bothSignedIn: true },
};
const told = (result) => ({ result, spent: result === 'void' ? [] : ['wall'] });
const booked = (wallet, moves) => unwrap(book(wallet, moves, 0)).wallet;

function balancesAfter({ first, fromPeople, spending, debt }, rulings) {
  const tally = { ...EMPTY_TALLY, fromPeople };
  const paid = issue('m', { at: 0, tally, loans, settlement: { ...terms, ...told(first) } });
  let [{ receipt }, wallet] = [paid, booked(EMPTY_WALLET, paid.moves)];
  for (const [i, asset] of ASSETS.entries()) {
    const amount = Math.min(spending[i], balanceOf(wallet, asset));
    if (amount) wallet = booked(wallet, [{ kind: 'spend', asset, amount }]);
  }
  if (debt) wallet = booked(wallet, [{ kind: 'reverse', asset: 'vira', amount: debt }]);
  for (const result of rulings) {
    const corrected = reissue('m', receipt, told(result), wallet);
    [receipt, wallet] = [corrected.receipt, booked(wallet, corrected.moves)];
  }
  return ASSETS.map((asset) => balanceOf(wallet, asset) + (asset === 'vira' ? debt : 0));
}

test('whatever was spent, capped or owed, only the last ruling decides the balances', () => {
  const results = fc.constantFrom(...RESULTS);
  const story = fc.record({
    first: results,
    fromPeople: fc.constantFrom(0, 280, 298, 300),
    spending: fc.tuple(fc.nat(30), fc.nat(1), fc.nat(1)),
    debt: fc.constantFrom(0, 100),
  });
  fc.assert(
    fc.property(story, fc.array(results), results, (before, earlier, last) => {
      const balances = balancesAfter(before, [...earlier, last]);
      expect(balances).toEqual(balancesAfter(before, [last]));
      expect(Math.min(...balances)).toBeGreaterThanOrEqual(0);
      const untouched = { ...before, spending: [0, 0, 0] };
      expect(balancesAfter(untouched, [...earlier, last])).toEqual(
        balancesAfter({ ...untouched, first: last }, []),
      );
    }),
  );
});
