import type { Me } from '../../party/player/protocol.ts';

/** A pass that is switched off stays in sight of whoever paid for it, or has rewards to claim. */
export function hasPass(me: Me | undefined, game: string): boolean {
  const pass = me?.pass.games[game];
  return !me || !pass || me.switches.pass || pass.isPaid || pass.claimable > 0;
}
