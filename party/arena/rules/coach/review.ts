import { isDirection, type Direction } from '../cards.ts';
import type { Reveal } from '../events.ts';
import type { Seat } from '../seat.ts';
import { dot, EPSILON, solveMatrix, type Mix } from '../solver/matrix.ts';
import { after, byDirection, kickOff, type Position } from '../solver/position.ts';
import { isSolvable, rivalOf, Solver, type Role } from '../solver/solver.ts';
import type { MatchView } from '../view.ts';

/** Why the chance moved: `after - before` is `gift - cost + luck`. */
export interface Grade {
  readonly bestMix: Mix;
  /** What the player's card gave up against the rival's best mix. Nothing, if it is in `bestMix`. */
  readonly cost: number;
  /** The same for the rival's card. */
  readonly gift: number;
  /** How the two hidden cards happened to meet. Against the best mix it averages zero. */
  readonly luck: number;
  /** `forced`: one direction was left. `indifferent`: no pair of cards could move the chance. */
  readonly choice: 'open' | 'forced' | 'indifferent';
}

export interface ReviewedKick {
  readonly reveal: Reveal;
  readonly role: Role;
  readonly position: Position;
  /** The player's chance to win, if both play their best from then on and use no VIP card. */
  readonly before: number;
  readonly after: number;
  /** Null for a kick on which either player used a VIP card. */
  readonly grade: Grade | null;
}

/** Every kick so far from one seat's side, or null if the match is too long to solve. */
export function review(
  { config, history }: Pick<MatchView, 'config' | 'history'>,
  seat: Seat,
): ReviewedKick[] | null {
  if (!isSolvable(config)) return null;
  // Solving one match afresh takes a phone less time than fetching the bot's table would.
  const solver = new Solver(config);
  const chanceOf = (position: Position, role: Role): number =>
    role === 'kicker' ? solver.value(position) : 1 - solver.value(position);

  let next = kickOff(config);
  return history.map((reveal) => {
    const { kick, defence } = reveal;
    const position = next;
    next = after(config, position, kick, defence, reveal.goals);
    const role = reveal.kicker === seat ? 'kicker' : 'defender';
    const isBasic = isDirection(kick) && isDirection(defence) && !reveal.nightVision;
    return {
      reveal,
      role,
      position,
      before: chanceOf(position, role),
      after: chanceOf(next, rivalOf(role)),
      grade: isBasic ? grade(solver, position, role, { kicker: kick, defender: defence }) : null,
    };
  });
}

function grade(
  solver: Solver,
  position: Position,
  role: Role,
  cards: Record<Role, Direction>,
): Grade {
  const rival = rivalOf(role);
  const game = solver.game(position, role);
  const own = solveMatrix(game);
  const theirs = solveMatrix(solver.game(position, rival));

  /** What a side's card is worth against the other side's mix, which plays only cards in hand. */
  const worth = (side: Role, against: Mix): number => {
    const payoffs = byDirection((reply) =>
      position[rivalOf(side)][reply] > 0 ? solver.payoff(position, side, cards[side], reply) : 0,
    );
    return dot(against, payoffs);
  };
  const cost = shortfall(own.value - worth(role, theirs.mix));
  const gift = shortfall(theirs.value - worth(rival, own.mix));
  const swing = solver.payoff(position, role, cards[role], cards[rival]) - own.value;

  const outcomes = game.replies.flatMap((reply) => reply.filter((_, i) => game.held[i]));
  const isForced = game.held.filter((count) => count > 0).length === 1;
  const isIndifferent = Math.max(...outcomes) - Math.min(...outcomes) < EPSILON;
  const choice = isForced ? 'forced' : isIndifferent ? 'indifferent' : 'open';
  return { bestMix: own.mix, cost, gift, luck: swing + cost - gift, choice };
}

/** An average of mixes may be off by a few times the solver's own tolerance. */
const shortfall = (difference: number): number => (difference > 10 * EPSILON ? difference : 0);
