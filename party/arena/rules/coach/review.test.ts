import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { A, A_WINS, B, Table } from '../../testing/table.ts';
import { DIRECTIONS } from '../cards.ts';
import { viewsOfAnyMatch } from '../solver/testing/any-match.ts';
import { costliest, percent, pointsOf, sharesOf, totalPoints } from './points.ts';
import { review } from './review.ts';

const reviewOf = (letters, seat = A) => review(new Table().play(letters).view(seat), seat);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Checks a rule on finished matches of random cards, VIP cards among them. */
function inAnyMatch(check) {
  const short = { deck: { left: 3, center: 2, right: 2 }, kicksEach: 3, suddenDeathPairs: 4 };
  const terms = fc.constantFrom({ suddenDeathPairs: 5 }, short, { ...short, queue: 'pure' });
  fc.assert(
    fc.property(fc.integer(), terms, (seed, format) => {
      const view = viewsOfAnyMatch(seed, format).at(-1);
      check(review(view, A), view);
    }),
    { numRuns: 30 },
  );
}

describe('the coach', () => {
  it("splits each swing exactly into the player's error, the rival's, and luck", () => {
    inAnyMatch((kicks) => {
      for (const { before, after, grade } of kicks.filter((kick) => kick.grade)) {
        expect(grade.gift - grade.cost + grade.luck).toBeCloseTo(after - before, 8);
        expect(Math.min(grade.cost, grade.gift)).toBeGreaterThanOrEqual(0);
      }
    });
  });

  it('shows whole points that add up, from the first chance to the result', () => {
    inAnyMatch((kicks, { outcome }) => {
      const result = outcome.winner === null ? 50 : outcome.winner === A ? 100 : 0;
      expect(percent(kicks[0].before) + sum(Object.values(totalPoints(kicks)))).toBe(result);
      for (const { grade } of kicks) if (grade) expect(sum(sharesOf(grade.bestMix))).toBe(100);
    });
  });

  it('tells both players the same story, and charges nothing for a card of the best mix', () => {
    inAnyMatch((kicks, view) => {
      review(view, B).forEach((theirs, i) => {
        const { after, grade, reveal, role } = kicks[i];
        expect(after + theirs.after).toBeCloseTo(1, 9);
        if (!grade) return;
        expect(grade.cost).toBeCloseTo(theirs.grade.gift, 9);
        const card = role === 'kicker' ? reveal.kick : reveal.defence;
        if (grade.bestMix[DIRECTIONS.indexOf(card)] > 1e-3) expect(grade.cost).toBe(0);
      });
    });
  });

  it('finds that luck averages zero against the best mix, whatever the player chose', () => {
    const { bestMix } = reviewOf('lc ll cc', B)[2].grade;
    for (const kick of 'lcr') {
      const lucks = [...'lcr'].map((dive) => reviewOf(`lc ll ${kick}${dive}`)[2].grade.luck);
      expect(sum(lucks.map((luck, i) => luck * bestMix[i]))).toBeCloseTo(0, 8);
    }
  });

  it('calls a goal from the first kick pure luck', () => {
    const [first] = reviewOf('lc');
    expect([first.before, first.after]).toEqual(
      [0.502609, 0.681551].map((n) => expect.closeTo(n, 5)),
    );
    expect(pointsOf(first)).toEqual({ you: 0, rival: 0, luck: 18, vip: 0 });
  });

  it('picks out the choice that cost most, and none when no choice cost a point', () => {
    const worst = costliest(reviewOf(A_WINS));
    expect([worst.reveal.turn, ...sharesOf(worst.grade.bestMix)]).toEqual([4, 0, 34, 66]);
    expect(pointsOf(worst)).toEqual({ you: -6, rival: 0, luck: 13, vip: 0 });
    expect(costliest(reviewOf('lc'))).toBeUndefined();
  });

  it('knows when there was nothing to choose', () => {
    const choices = reviewOf(A_WINS).map(({ grade }) => grade.choice);
    expect([choices[0], choices[8], choices[9]]).toEqual(['open', 'indifferent', 'forced']);
  });

  it('grades no kick on which either player used a VIP card', () => {
    const table = new Table().grant(A, 'golden-goal').grant(B, 'night-vision', 'super-wall');
    const kicks = review(table.play('Gl cc lNl rr lW').view(A), A);
    expect(kicks.map(({ grade }) => grade === null)).toEqual([true, false, true, false, true]);
    expect(pointsOf(kicks[0])).toMatchObject({ you: 0, rival: 0, luck: 0 });
  });

  it('has nothing to say of no kicks, and declines a match too long to solve', () => {
    expect(reviewOf('')).toEqual([]);
    const long = new Table({ deck: { left: 6, center: 5, right: 5 }, kicksEach: 8 });
    expect(review(long.play('lc').view(A), A)).toBeNull();
  });
});
