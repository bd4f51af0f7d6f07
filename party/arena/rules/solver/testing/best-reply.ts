import { DIRECTIONS } from '../../cards.ts';
import { dot } from '../matrix.ts';
import { after, byDirection, verdictOf, type Format, type Position } from '../position.ts';
import { rivalOf, type Role } from '../solver.ts';
import type { Strategy } from '../strategies.ts';

/**
 * The exact chance to win of a player who knows the rival's strategy and makes the most of it. It
 * uses no matrix game and no symmetry, so it checks the solver from outside.
 */
export function bestReplyTo(
  strategy: Strategy,
  format: Format,
): (position: Position, role: Role) => number {
  const known = new Map<string, number>();
  return function chance(position, role): number {
    const verdict = verdictOf(format, position);
    if (verdict !== undefined) return role === 'kicker' ? verdict : 1 - verdict;
    const key = role + JSON.stringify(position);
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;

    const rival = rivalOf(role);
    const mix = strategy(position, rival, format);
    const worths = DIRECTIONS.filter((own) => position[role][own] > 0).map((own) => {
      const payoffs = byDirection((theirs) => {
        if (position[rival][theirs] === 0) return 0;
        const [kick, defence] = role === 'kicker' ? [own, theirs] : [theirs, own];
        return chance(after(format, position, kick, defence), rival);
      });
      return dot(mix, payoffs);
    });
    const best = Math.max(...worths);
    known.set(key, best);
    return best;
  };
}
