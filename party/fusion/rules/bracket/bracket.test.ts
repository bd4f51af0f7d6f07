import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../../platform/chance.ts';
import { challengeConfigSchema } from '../../schemas/challenge.ts';
import { advance, entrantOf, openBracket, seat } from './bracket.ts';
import { drawSeat, MAX_OPEN, NEW_DRAW } from './draw.ts';

function drawAll(players, capacity, seed) {
  const chance = seededChance(seed);
  const opened = new Set();
  let draw = NEW_DRAW;
  return Array.from({ length: players }, () => {
    const drawn = drawSeat(draw, capacity, chance);
    ({ draw } = drawn);
    expect(drawn.isNew).toBe(!opened.has(drawn.name));
    opened.add(drawn.name);
    return drawn.name;
  });
}

test('a draw never overfills a bracket, and leaves only a few unfilled', () => {
  const some = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(some(200), some(12), fc.nat(), (players, capacity, seed) => {
      const names = drawAll(players, capacity, seed);
      const sizes = [...new Set(names)].map((name) => names.filter((it) => it === name).length);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(capacity);
      expect(sizes.filter((size) => size < capacity).length).toBeLessThanOrEqual(MAX_OPEN);
    }),
    { numRuns: 30 },
  );
});

test('a few players all meet, and in a crowd those who enter together mostly do not', () => {
  const names = drawAll(1000, 50, 1);
  const together = names.slice(500).filter((name, i) => name === names[499 + i]);
  expect(new Set(names.slice(0, 50)).size).toBe(1);
  expect(together.length).toBeLessThan(100);
});

test('a ghost is the whole run that is nearest in level', () => {
  const terms = { kind: 'ghost', closesAt: 1, revision: 1, moves: 2, trophies: [] };
  let bracket = openBracket('demo.track', terms, seededChance(1));
  const race = (playerId, level, moves) => {
    bracket = seat(bracket, { playerId, nickname: null, level }, playerId, 0).value;
    const entrant = entrantOf(bracket, playerId);
    const swaps = bracket.bot.swaps.slice(0, moves);
    bracket = advance(bracket, entrant, { swaps, hasFinished: true });
    return entrant.ghostRunId;
  };
  const ghosts = [
    race('a', 5, 1),
    race('b', 1, 2),
    race('c', 9, 2),
    race('d', 4, 0),
    race('e', 6, 0),
  ];
  expect(ghosts).toEqual([undefined, undefined, 'b', 'b', 'c']);
});

test('bands of trophies that overlap are refused when they are configured', () => {
  const trophies = [3, 3].map((to) => ({ to, trophies: 5 }));
  expect(challengeConfigSchema.safeParse({ trophies }).success).toBe(false);
});
