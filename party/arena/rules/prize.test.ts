import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_CONFIG, QUEUES } from './config.ts';
import { award, EMPTY_TALLY } from './prize.ts';
import { RESULTS } from './settlement.ts';

const DAY = 86_400_000;
const { prizes } = DEFAULT_CONFIG;
const person = (pair, bothSignedIn = false) => ({ pair, bothSignedIn });

/** The prize of each match in turn. A match is a classic win on day one, unless it says otherwise. */
function prizesOf(...matches) {
  let tally = EMPTY_TALLY;
  return matches.map(({ at = DAY, ...changes }) => {
    const usual = { result: 'win', queue: 'classic', prizes, rival: person('ana') };
    const awarded = award(tally, { ...usual, ...changes }, at);
    ({ tally } = awarded);
    return awarded.prize;
  });
}
const paid = (...matches) => prizesOf(...matches).map(({ vira, limit }) => [vira, limit]);

test.each([
  ['win', 30],
  ['loss', 5],
  ['quit', 0],
  ['draw', 0],
  ['void', 0],
])('a %s pays %i', (result, vira) => {
  expect(prizesOf({ result })).toMatchObject([{ vira, limit: null, box: result === 'win' }]);
});

test.each([
  ['pure', person('ana', true), 'earned'],
  ['pure', person('ana', false), 'granted'],
  ['pure', null, 'granted'],
  ['classic', person('ana', true), 'granted'],
])('in the %s queue against %j, the prize is %s', (queue, rival, origin) => {
  expect(prizesOf({ queue, rival })).toMatchObject([{ origin }]);
});

test('the same two players count three times a day, whoever wins, and a void match does not count', () => {
  const [, ...counted] = paid(
    { result: 'void' },
    {},
    { result: 'quit' },
    {},
    {},
    { rival: person('bia') },
  );
  expect(counted).toEqual([
    [30, null],
    [0, null],
    [30, null],
    [0, 'pair'],
    [30, null],
  ]);
});

test('each cap pays what is left under it, and the bots have one of their own', () => {
  const table = { ...prizes, dailyCap: 40, botDailyCap: 10 };
  const [human, bot] = [{ prizes: table }, { prizes: table, rival: null }];
  expect(paid(bot, bot, human, human)).toEqual([
    [10, null],
    [0, 'bots'],
    [30, null],
    [10, 'daily'],
  ]);
});

test('the box and the limits come back at midnight, UTC', () => {
  const late = { at: 2 * DAY - 1 };
  const won = prizesOf({}, late, late, late, { at: 2 * DAY });
  expect(won.map(({ box }) => box)).toEqual([true, false, false, false, true]);
  expect(won.map(({ vira }) => vira)).toEqual([30, 30, 30, 0, 30]);
});

test('no day pays more than its caps, or more than one box', () => {
  const match = fc.record({
    result: fc.constantFrom('win', ...RESULTS),
    queue: fc.constantFrom(...QUEUES),
    rival: fc.option(fc.nat(12).map(person), { freq: 2 }),
  });
  const property = fc.property(fc.array(match, { minLength: 80, maxLength: 120 }), (matches) => {
    const won = prizesOf(...matches);
    const total = (isBot) =>
      won.reduce((sum, { vira }, i) => sum + (!matches[i].rival === isBot ? vira : 0), 0);
    expect(total(false)).toBeLessThanOrEqual(prizes.dailyCap);
    expect(total(true)).toBeLessThanOrEqual(prizes.botDailyCap);
    expect(won.filter(({ box }) => box).length).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { numRuns: 30 });
});
