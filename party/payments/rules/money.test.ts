import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CENTAVOS, toCentavos, toDecimal } from './money.ts';

test('an amount goes to a decimal and back without losing a centavo', () => {
  expect([5, 100, 1990].map(toDecimal)).toEqual(['0.05', '1.00', '19.90']);
  fc.assert(fc.property(fc.nat(MAX_CENTAVOS), (n) => toCentavos(toDecimal(n)) === n));
});

test('only a plain decimal is an amount', () => {
  expect(['19.9', '19'].map(toCentavos)).toEqual([1990, 1900]);
  expect(['', '-1.00', '1e3', '1.001', '1,00'].map(toCentavos)).toEqual(Array(5).fill(undefined));
});
