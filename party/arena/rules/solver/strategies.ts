import { DIRECTIONS } from '../cards.ts';
import { normalised, solveMatrix, type Mix } from './matrix.ts';
import { byDirection, type Format, type Position } from './position.ts';
import { rivalOf, type Role } from './solver.ts';
import { solverFor } from './solvers.ts';

/** How often to play each card, given only what both players can see. */
export type Strategy = (position: Position, role: Role, format: Format) => Mix;

/** Kicks where the rival has fewest cards and dives where they have most, with no thought for later. */
export const counter: Strategy = (position, role) => {
  const [hand, rivalHand] = [position[role], position[rivalOf(role)]];
  const sign = role === 'kicker' ? -1 : 1;
  const held = DIRECTIONS.filter((card) => hand[card] > 0);
  const best = Math.max(...held.map((card) => sign * rivalHand[card]));
  return normalised(byDirection((card) => (sign * rivalHand[card] === best ? hand[card] : 0)));
};

/** The mix that no rival can exploit. In a match too long to solve, it counts cards. */
export const equilibrium: Strategy = (position, role, format) => {
  const solver = solverFor(format);
  return solver ? solveMatrix(solver.game(position, role)).mix : counter(position, role, format);
};
