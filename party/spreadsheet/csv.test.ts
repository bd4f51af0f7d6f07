import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';
import { readDeadline } from './rules/date.ts';
import { defuse, restore } from './rules/formula.ts';
import { readCentavos, readCount } from './rules/number.ts';

test('a file has a BOM, semicolons, decimal commas and the time in Brasília', () => {
  const row = ['a;b', 1.5, { centavos: 123450 }, new Date('2028-01-01T02:00:00Z'), null];
  expect(csvOf([row])).toBe('\uFEFF"a;b";1,5;1234,50;31/12/2027 23:00:00;\r\n');
});

test('no text becomes a formula, whichever separator opens the file, and all of it can be read back', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\'",; \t\r\na') });
  const property = fc.property(text, fc.constantFrom(';', ',', '\t'), (cell, delimiter) => {
    const cells = Papa.parse(csvOf([['x', cell]]), { delimiter }).data.flat();
    expect(cells.filter((it) => /^\s*[=+\-@]/.test(it))).toEqual([]);
    expect(restore(defuse(cell))).toBe(cell);
  });
  fc.assert(property, { numRuns: 2000 });
});

test('money and counts are read as Brazilians and Americans write them', () => {
  const spellings = [
    'R$ 1.234,50',
    'R$\u00a01234,5',
    '1234.50',
    '1,234.50',
    '1 234,50',
    'r$1.234,50',
  ];
  expect(spellings.map(readCentavos)).toEqual(spellings.map(() => 123450));
  expect(['1.500', '1500,00', '0'].map(readCount)).toEqual([1500, 1500, 0]);
  for (const text of ['1,5', '-3', '1.2.3', '1.234.5', '1e3', '0,500'])
    expect(readCount(text), text).toBeUndefined();
});

test('a date lasts to the end of its day in Brasília, however it is spelled', () => {
  const spellings = [
    '31/12/2027',
    '31-12-27',
    '31.12.2027',
    '2027-12-31',
    '20271231',
    '46752',
    '31/dez/27',
  ];
  spellings.push(
    '31 de dezembro de 2027',
    'Dec 31, 2027',
    '31/12/2027 00:00:00',
    '2028-01-01T03:00:00Z',
  );
  for (const text of spellings)
    expect(readDeadline(text), text).toBe(Date.parse('2028-01-01T03:00Z'));
  expect(readDeadline('01/02/2027 2:30 PM')).toBe(Date.parse('2027-02-01T17:30Z'));
  for (const text of ['31/02/2027', '12/2027', 'amanhã', '1/1/1900'])
    expect(readDeadline(text), text).toBeUndefined();
});
