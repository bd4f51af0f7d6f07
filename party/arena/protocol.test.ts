import { expect, test } from 'vitest';
import { arenaConfigSchema } from './protocol.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';

const faultIn = (config) => arenaConfigSchema.safeParse(config).error?.issues[0].path.join('.');

test('what a partner leaves out takes its default', () => {
  expect(arenaConfigSchema.parse({ graceMs: 30_000 })).toEqual({
    ...DEFAULT_CONFIG,
    graceMs: 30_000,
  });
});

test('a deck too small for its kicks is refused', () => {
  const deck = { left: 3, center: 3, right: 3 };
  expect(faultIn({ deck })).toBe('deck');
  expect(faultIn({ kicksEach: 6 })).toBe('deck');
  expect(faultIn({ deck, kicksEach: 4 })).toBeUndefined();
});

test('a setting that is out of range, fractional or unknown is refused', () => {
  expect(faultIn({ deck: { left: 20, center: -1, right: 3 } })).toBe('deck.center');
  expect(faultIn({ decisionMs: 0 })).toBe('decisionMs');
  expect(faultIn({ kicksEach: 2.5 })).toBe('kicksEach');
  expect(faultIn({ stakes: 100 })).toBe('');
});
