import { DIRECTIONS, type Direction } from '../cards.ts';
import { solveMatrix, type MatrixGame } from './matrix.ts';
import {
  after,
  byDirection,
  countsOf,
  keyOf,
  verdictOf,
  type Format,
  type Position,
} from './position.ts';

export type Role = 'kicker' | 'defender';

/** The longest match that is solved, with any deck. Each further kick about doubles the work. */
export const MOST_KICKS_EACH = 7;

export const isSolvable = ({ kicksEach }: Format): boolean => kicksEach <= MOST_KICKS_EACH;

/** The game without VIP cards, solved by backward induction as far as it is asked about. */
export class Solver {
  /** What it has had to work out, by `keyOf`. */
  readonly solved = new Map<number, number>();

  constructor(
    readonly format: Format,
    /** Values that were worked out beforehand. */
    private readonly lookUp?: (key: number) => number | undefined,
  ) {}

  /** The chance that the player about to kick wins, when both play their best from here. */
  value(position: Position): number {
    const verdict = verdictOf(this.format, position);
    if (verdict !== undefined) return verdict;
    const key = keyOf(this.format, position);
    const known = this.lookUp?.(key) ?? this.solved.get(key);
    if (known !== undefined) return known;
    const { value } = solveMatrix(this.game(position, 'kicker'));
    this.solved.set(key, value);
    return value;
  }

  /** A role's chance to win once it has played `own` against `theirs`. */
  payoff(position: Position, role: Role, own: Direction, theirs: Direction): number {
    return role === 'kicker'
      ? 1 - this.value(after(this.format, position, own, theirs))
      : this.value(after(this.format, position, theirs, own));
  }

  /** The next kick, as one role faces it. */
  game(position: Position, role: Role): MatrixGame {
    const hand = position[role];
    const rivalHand = position[rivalOf(role)];
    const replies = DIRECTIONS.filter((theirs) => rivalHand[theirs] > 0).map((theirs) =>
      byDirection((own) => (hand[own] > 0 ? this.payoff(position, role, own, theirs) : 0)),
    );
    return { held: countsOf(hand), replies };
  }
}

export const rivalOf = (role: Role): Role => (role === 'kicker' ? 'defender' : 'kicker');
