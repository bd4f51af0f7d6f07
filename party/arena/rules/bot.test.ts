import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { A, B, Table } from '../testing/table.ts';
import { BOTS } from './bot.ts';
import { BOT_LEVELS } from './match.ts';
import { viewsOfAnyMatch } from './solver/testing/any-match.ts';
import { playMatch } from './solver/testing/bot-match.ts';

const MATCHES = 20_000;

/** Three standard deviations of a fair coin's share. */
const BY_CHANCE = 3 * Math.sqrt(0.25 / MATCHES);

function shareOfWins(level, rival, matches = MATCHES) {
  const chance = seededChance(2026);
  const wins = { [level]: 0, [rival]: 0 };
  for (let i = 0; i < matches; i++) {
    const winner = playMatch([BOTS[level], BOTS[rival]], i % 2, chance);
    if (winner !== null) wins[[level, rival][winner]] += 1 / matches;
  }
  return wins;
}

describe('over 20,000 matches with seats alternating', () => {
  it('the equilibrium bot beats random play 69 to 80% of the time', () => {
    const { equilibrium } = shareOfWins('equilibrium', 'random');
    expect(equilibrium).toBeGreaterThan(0.69);
    expect(equilibrium).toBeLessThan(0.8);
  });

  it('the card counter does not beat the equilibrium bot by more than chance', () => {
    expect(shareOfWins('equilibrium', 'counter').counter).toBeLessThan(0.5 + BY_CHANCE);
  });
});

describe('the card counter', () => {
  it('kicks where the rival has no card, and dives where the rival has most', () => {
    // A is left with 1, 3 and 2 cards, and B with 4, 2 and 0.
    const table = new Table().play('lr rl lr cr');
    const chance = seededChance(1);
    expect(BOTS.counter(table.view(A), A, chance)).toBe('right');
    expect(BOTS.counter(table.play('l').view(B), B, chance)).toBe('center');
  });

  it('beats random play', () => {
    expect(shareOfWins('counter', 'random', 2000).counter).toBeGreaterThan(0.6);
  });
});

describe.each(BOT_LEVELS)('the %s bot', (level) => {
  it('plays a card that it holds, whatever the format and the VIP cards played', () => {
    const formats = fc.constantFrom(
      {},
      { deck: { left: 5, center: 0, right: 1 }, kicksEach: 3 },
      { deck: { left: 6, center: 6, right: 6 }, kicksEach: 9 },
    );
    fc.assert(
      fc.property(fc.integer(), formats, (seed, format) => {
        const chance = seededChance(seed);
        for (const view of viewsOfAnyMatch(seed, format).filter(({ clock }) => clock)) {
          const { seat } = view.clock;
          expect(view.players[seat].hand[BOTS[level](view, seat, chance)]).toBeGreaterThan(0);
        }
      }),
      { numRuns: 20 },
    );
  });

  it('dives the same way whatever kick is face down', () => {
    const dives = ['l', 'c', 'r'].map((kick) => {
      const [view, chance] = [new Table().play(kick).view(B), seededChance(7)];
      return Array.from({ length: 30 }, () => BOTS[level](view, B, chance)).join();
    });
    expect(new Set(dives).size).toBe(1);
  });
});
