// The shoot-out as both peers play it: turns, hands, a hidden kick and the score. It has no clock,
// commitment, log or wallet, all of which the arcade pays for.
export const DECISIONS = 20;
export const DECK = { left: 4, center: 3, right: 3 };

/** Side 0 kicks first, and each defender kicks next. */
export const moverOf = (decisions) => ((decisions + 1) >> 1) % 2;

export const isLegal = ({ decisions, hands }, side, card) =>
  decisions < DECISIONS &&
  side === moverOf(decisions) &&
  Object.hasOwn(DECK, card) &&
  hands[side][card] > 0;

/** Plays a card, and gives the reveal if it was a defence. Only `secret` learns of a kick. */
export function decide(state, secret, side, card) {
  if (state.decisions++ % 2 === 0) {
    secret.kick = card;
    return undefined;
  }
  const [kicker, { kick }] = [1 - side, secret];
  state.hands[kicker][kick]--;
  state.hands[side][card]--;
  if (kick !== card) state.goals[kicker]++;
  return { kick, defence: card };
}
