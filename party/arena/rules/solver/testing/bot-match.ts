import type { Chance } from '../../../../platform/rules/chance.ts';
import type { Bot } from '../../bot.ts';
import { discard } from '../../cards.ts';
import { DEFAULT_CONFIG as config } from '../../config.ts';
import type { Reveal } from '../../events.ts';
import { openMatch, RULES_VERSION, type Match } from '../../match.ts';
import { goalsFor, outcomeByGoals } from '../../score.ts';
import { both, other, type Both, type Seat } from '../../seat.ts';
import { dealsFreshHands, kickerOf, turnOf } from '../../turn.ts';
import { view } from '../../view.ts';

const BY_CHOICE = { kick: false, defence: false };

/**
 * Plays a match between two bots, and gives its winner. It uses the game's own scoring, dealing and
 * views, but no commitments, whose hashes would take most of the time.
 */
export function playMatch(bots: Both<Bot>, firstKicker: Seat, chance: Chance): Seat | null {
  const terms = { rules: RULES_VERSION, queue: 'pure', config, firstKicker } as const;
  let match: Match = openMatch({ type: 'open', kind: 'bot', bots: [null, null], ...terms }, 0);
  for (;;) {
    const before = match;
    const turn = turnOf(before);
    const kicker = kickerOf(before, turn);
    const table = view(before, 'spectator');
    const cards = both((seat) => bots[seat](table, seat, chance));
    const [kick, defence] = [cards[kicker], cards[other(kicker)]];
    const reveal: Reveal = {
      turn,
      kicker,
      kick,
      defence,
      goals: goalsFor(kick, defence, config),
      nightVision: false,
      auto: BY_CHOICE,
      commitment: '',
      salt: '',
    };
    const played = { ...before, history: [...before.history, reveal] };
    const outcome = outcomeByGoals(played);
    if (outcome) return outcome.winner;
    const players = both((seat) => {
      const player = before.players[seat];
      const hand = dealsFreshHands(played) ? config.deck : discard(player.hand, cards[seat]);
      return { ...player, hand };
    });
    match = { ...played, players };
  }
}
