import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balanceOf, book, debtOf, EMPTY_WALLET, holdingOf, MAX_AMOUNT, ORIGINS } from './wallet.ts';

const why = { asset: 'vira', reason: 'test', ref: '' };
const credit = (amount, origin) => ({ kind: 'credit', amount, origin, ...why });
const spend = (amount, only) => ({ kind: 'spend', amount, only, ...why });
const reverse = (amount) => ({ kind: 'reverse', amount, ...why });
const after = (...moves) => book(EMPTY_WALLET, moves, 0).value.wallet;
const mixed = after(credit(100, 'earned'), credit(100, 'bought'), credit(100, 'granted'));

test('granted coins are spent first and earned ones last, with an entry for each origin', () => {
  const { wallet, entries } = book(mixed, [spend(250)], 7).value;
  expect(entries.map(({ n, origin, amount, balance }) => [n, origin, amount, balance])).toEqual([
    [3, 'granted', -100, 200],
    [4, 'bought', -100, 100],
    [5, 'earned', -50, 50],
  ]);
  expect(holdingOf(wallet, 'vira')).toEqual({ granted: 0, bought: 0, earned: 50 });
});

test('a spend of earned coins alone cannot reach the others', () => {
  expect(book(mixed, [spend(101, 'earned')], 0).error.code).toBe('insufficient_balance');
  expect(holdingOf(book(mixed, [spend(100, 'earned')], 0).value.wallet, 'vira').earned).toBe(0);
});

test('a reversed payment that was spent is a debt, which blocks spending until a purchase covers it', () => {
  const owing = after(credit(500, 'bought'), spend(300), reverse(500), credit(9000, 'earned'));
  expect(debtOf(owing)).toBe(300);
  expect(book(owing, [spend(1)], 0).error.code).toBe('in_debt');
  expect(book(owing, [spend(1, 'earned')], 0).error.code).toBe('in_debt');
  expect(book(owing, [credit(299, 'bought'), spend(1)], 0).error.code).toBe('in_debt');
  expect(book(owing, [credit(300, 'bought'), spend(1)], 0).ok).toBe(true);
});

test.each([0, -1, 0.5, MAX_AMOUNT + 1, NaN, Infinity])('%d is no amount for any move', (amount) => {
  for (const move of [credit(amount, 'granted'), spend(amount), reverse(amount)]) {
    expect(book(mixed, [move], 0).error.code).toBe('bad_amount');
  }
});

test('an asset named like a property of every object is an asset like any other', () => {
  expect(balanceOf(EMPTY_WALLET, 'constructor')).toBe(0);
  expect(balanceOf(after({ ...credit(2, 'granted'), asset: 'constructor' }), 'constructor')).toBe(
    2,
  );
});

test('each origin always holds the sum of its entries, and only a reversal takes one below zero', () => {
  const amount = fc.integer({ min: 1, max: 300 });
  const origin = fc.constantFrom(...ORIGINS);
  const move = fc.oneof(
    fc.tuple(amount, origin).map((args) => credit(...args)),
    fc.tuple(amount, fc.option(origin, { nil: undefined })).map((args) => spend(...args)),
    amount.map(reverse),
  );
  fc.assert(
    fc.property(fc.array(fc.array(move, { maxLength: 3 }), { maxLength: 30 }), (batches) => {
      let wallet = EMPTY_WALLET;
      const ledger = [];
      for (const moves of batches) {
        const booked = book(wallet, moves, 0);
        if (!booked.ok) continue;
        ({ wallet } = booked.value);
        ledger.push(...booked.value.entries);
      }
      const held = holdingOf(wallet, 'vira');
      for (const each of ORIGINS) {
        expect(held[each]).toBe(
          ledger.reduce((sum, it) => sum + (it.origin === each ? it.amount : 0), 0),
        );
      }
      expect(ledger.map(({ n }) => n)).toEqual(ledger.map((_, i) => i));
      const mayOwe = batches.flat().some(({ kind }) => kind === 'reverse');
      expect(Math.min(held.granted, held.earned, mayOwe ? 0 : held.bought)).toBeGreaterThanOrEqual(
        0,
      );
    }),
  );
});
