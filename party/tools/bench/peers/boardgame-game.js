import core from 'boardgame.io/dist/cjs/core.js';
import { decide, DECISIONS, DECK, isLegal, moverOf } from './rules.js';

export const game = {
  name: 'shootout',
  setup: () => ({
    decisions: 0,
    hands: [{ ...DECK }, { ...DECK }],
    goals: [0, 0],
    history: [],
    secret: {},
  }),
  playerView: core.PlayerView.STRIP_SECRETS,
  // Its undo stack would hold the hidden kick, and costs time.
  disableUndo: true,
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => moverOf(G.decisions) } },
  moves: {
    play: {
      client: false,
      redact: true,
      move({ G, playerID }, card) {
        if (!isLegal(G, Number(playerID), card)) return core.INVALID_MOVE;
        const reveal = decide(G, G.secret, Number(playerID), card);
        if (reveal) G.history.push(reveal);
      },
    },
  },
  endIf: ({ G }) => G.decisions === DECISIONS,
};
