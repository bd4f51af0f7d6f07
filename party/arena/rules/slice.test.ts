import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from './config.ts';
import { arenaSlice } from './slice.ts';

const context = { now: 0, standing: {} };
const voided = { result: 'void', prizes: DEFAULT_CONFIG.prizes, rival: null, spent: [] };
const seat = (matchId) => ({ type: 'arena.seat', matchId, queue: 'classic' });
const settle = (matchId) => ({ type: 'arena.settle', matchId, ...voided });
const after = (...letters) =>
  letters.reduce(
    (state, letter) => arenaSlice.apply(state, letter, context).value.state,
    arenaSlice.initial,
  );
const liveAfter = (...letters) => arenaSlice.view(after(...letters)).liveMatch;

test('a player is in a match from their seating until its settlement', () => {
  expect(liveAfter(seat('one'))).toBe('one');
  expect(liveAfter(seat('one'), settle('one'))).toBeNull();
  expect(liveAfter(seat('one'), settle('one'), seat('two'))).toBe('two');
});

test('a second live match is refused, and the same one again is not', () => {
  expect(arenaSlice.apply(after(seat('one')), seat('two'), context).error.code).toBe(
    'already_playing',
  );
  expect(liveAfter(seat('one'), seat('one'))).toBe('one');
});

test("another match's settlement leaves the live one alone", () => {
  expect(liveAfter(seat('one'), settle('two'))).toBe('one');
});

test('a seat that arrives after its own settlement does not tie the player up', () => {
  expect(liveAfter(settle('one'), seat('one'))).toBeNull();
});

describe('what the other slices hear', () => {
  const rating = { rating: 1600, deviation: 80, volatility: 0.06 };
  const rival = { pair: 'them', bothSignedIn: false, rating };
  const won = { result: 'win', kind: 'rated', queue: 'pure', score: { you: 4, opponent: 1 } };

  function settledAfter(wins, changes) {
    const letters = (id, more) => [seat(id), { ...settle(id), ...won, rival, ...more }];
    const earlier = Array.from({ length: wins }, (_, i) => letters(`earlier-${i}`)).flat();
    const [seating, settlement] = letters('one', changes);
    return arenaSlice.apply(after(...earlier, seating), settlement, context).value;
  }

  test("a rated match tells its score and the rival's rating, and gives XP", () => {
    expect(settledAfter(2).events).toEqual([
      {
        type: 'match.settled',
        matchId: 'one',
        ...won,
        rivalRating: rating,
        counts: true,
        vira: 30,
      },
      { type: 'pass.xp', game: 'arena', amount: 100 },
    ]);
  });

  test.each([
    ['a private match', 0, { kind: 'private' }],
    ['a void match', 0, { result: 'void' }],
    ["the day's fourth against one rival", 3, {}],
    ["the day's fourth, though it is a draw", 3, { result: 'draw' }],
  ])('%s does not count, and gives no XP, prize or box', (_, wins, changes) => {
    expect(settledAfter(wins, changes)).toMatchObject({ events: [{ counts: false }], moves: [] });
  });

  test('giving up counts, and gives no XP', () => {
    expect(settledAfter(0, { result: 'quit' }).events).toMatchObject([{ counts: true }]);
  });

  test('a settlement that comes twice is heard once', () => {
    const again = arenaSlice.apply(settledAfter(0).state, settle('one'), context);
    expect(again.value.events).toBeUndefined();
  });
});

test("a seated player's look is sent to the match", () => {
  const standing = { look: { kit: 'kit-canary' } };
  const { mail } = arenaSlice.apply(arenaSlice.initial, seat('one'), { standing }).value;
  expect(mail).toMatchObject([{ room: 'one', call: { type: 'match.introduce', ...standing } }]);
});
