import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_CONFIG } from '../config.ts';
import { normalised } from './matrix.ts';
import { countsOf, keyOf, kickOff, positionOf, verdictOf } from './position.ts';
import { MOST_KICKS_EACH, Solver } from './solver.ts';
import { solverFor } from './solvers.ts';
import { counter, equilibrium } from './strategies.ts';
import { TABLE } from './table.generated.ts';
import { unpack } from './table.ts';
import { viewsOfAnyMatch } from './testing/any-match.ts';
import { bestReplyTo } from './testing/best-reply.ts';
import { POSITIONS, START } from './testing/reference.ts';

const start = kickOff(DEFAULT_CONFIG);
const afresh = new Solver(DEFAULT_CONFIG);
const hand = ([left, center, right]) => ({ left, center, right });
const expectNear = (actual, wanted) => expect(Math.abs(actual - wanted)).toBeLessThan(1e-6);

describe.each([
  ['solved afresh', afresh],
  ['read from the table', solverFor(DEFAULT_CONFIG)],
])('the default game, %s', (_, solver) => {
  it('gives the first kicker 50.26% at the start, and 50.24% in sudden death', () => {
    expectNear(solver.value(start), START.bestVsBest);
    expectNear(solver.value({ ...start, taken: 10 }), START.suddenDeath);
  });

  it.each(POSITIONS)(
    'values kick %i with %j against %j and a lead of %i',
    (taken, a, b, lead, win) => {
      const value =
        taken % 2 === 0
          ? solver.value({ taken, kicker: hand(a), defender: hand(b), lead })
          : 1 - solver.value({ taken, kicker: hand(b), defender: hand(a), lead: -lead });
      expectNear(value, win);
    },
  );

  it('counts fifty level pairs as half a win', () => {
    const last = { taken: 109, kicker: hand([1, 0, 0]), defender: hand([1, 0, 0]), lead: 0 };
    expect(solver.value(last)).toBe(0.5);
  });
});

describe('the best reply', () => {
  it('to random play wins 87.6% kicking first, and 88.8% kicking second', () => {
    const random = (position, role) => normalised(countsOf(position[role]));
    const reply = bestReplyTo(random, DEFAULT_CONFIG);
    expectNear(reply(start, 'kicker'), START.bestVsRandom);
    expectNear(1 - reply(start, 'defender'), START.randomVsBest);
  });

  it('to the card counter wins nearly every match', () => {
    const reply = bestReplyTo(counter, DEFAULT_CONFIG);
    expect(Math.min(reply(start, 'kicker'), reply(start, 'defender'))).toBeGreaterThan(0.95);
  });

  it.each([
    ['the default rules', DEFAULT_CONFIG],
    ['a deck with cards to spare', { deck: hand([7, 2, 1]), kicksEach: 3, suddenDeathPairs: 4 }],
    ['a deck with no centre', { deck: hand([3, 0, 2]), kicksEach: 2, suddenDeathPairs: 1 }],
  ])('to the equilibrium gains nothing from either seat, under %s', (_, format) => {
    const reply = bestReplyTo(equilibrium, format);
    const value = solverFor(format).value(kickOff(format));
    expectNear(reply(kickOff(format), 'kicker'), value);
    expectNear(reply(kickOff(format), 'defender'), 1 - value);
  });
});

describe('the table', () => {
  it('holds the value of every undecided position that VIP cards leave behind', () => {
    const lookUp = unpack(TABLE);
    fc.assert(
      fc.property(fc.integer(), fc.boolean(), (seed, wallStopsGoldenGoal) => {
        for (const position of viewsOfAnyMatch(seed, { wallStopsGoldenGoal }).map(positionOf)) {
          if (verdictOf(DEFAULT_CONFIG, position) !== undefined) continue;
          expectNear(lookUp(keyOf(DEFAULT_CONFIG, position)), afresh.value(position));
        }
      }),
      { numRuns: 60 },
    );
  });
});

describe("a partner's own format", () => {
  const lasting = (kicksEach) => ({ deck: hand([40, 40, 2]), kicksEach, suddenDeathPairs: 2 });

  it('is solved up to seven kicks each, and past that the equilibrium counts cards', () => {
    expect(solverFor(lasting(MOST_KICKS_EACH))).not.toBeNull();
    const format = lasting(MOST_KICKS_EACH + 1);
    expect(solverFor(format)).toBeNull();
    expect(equilibrium(kickOff(format), 'kicker', format)).toEqual([0, 0, 1]);
    expect(counter(kickOff(format), 'kicker', format)).toEqual([0, 0, 1]);
  });

  it('stays solved until four others have been used since', () => {
    const first = solverFor(lasting(1));
    for (const kicks of [2, 3, 4]) solverFor(lasting(kicks));
    expect(solverFor(lasting(1))).toBe(first);
    for (const kicks of [2, 3, 4, 5]) solverFor(lasting(kicks));
    expect(solverFor(lasting(1))).not.toBe(first);
  });
});
