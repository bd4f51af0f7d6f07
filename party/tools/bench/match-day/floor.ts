import { randomUUID } from 'node:crypto';
import type { Goals, Players, Side } from './contestant.ts';
import { dial, type Line } from './line.ts';
import { Watch } from './watch.ts';

type Echo = { type: 'ready' } | { type: 'turn.play'; card: string };

/** The floor knows no rules, so each side works the score out from its echoes. */
function scoreOf(cards: string[]): Goals {
  const goals: Goals = [0, 0];
  for (let i = 0; i < cards.length; i += 2) if (cards[i] !== cards[i + 1]) goals[i % 4 ? 1 : 0]++;
  return goals;
}

export const floorPlayers = (url: string): Players => ({
  async open(listener) {
    const room = `${url}/floor/${randomUUID()}`;
    const watch = new Watch();
    const echoes: [string[], string[]] = [[], []];
    let ready = 0;
    const join = (side: Side): Line => {
      const hear = (echo: Echo): void => {
        if (echo.type === 'turn.play') return listener.saw(side, echoes[side].push(echo.card));
        ready++;
        watch.changed();
      };
      return dial(room, hear, (error) => {
        watch.failed(error);
        listener.failed(error);
      });
    };
    const lines = [join(0), join(1)] as const;
    await watch.until('a room to open', () => ready === 2);
    return {
      play: (side, turn, card) => lines[side].send({ type: 'turn.play', turn, card, seq: turn }),
      result: () => echoes.map(scoreOf),
      leave: () => lines.forEach((line) => line.close()),
    };
  },
});
