import { bestSwap } from './hint.ts';
import type { Boost } from './intent.ts';
import { stir } from './move.ts';
import { PLAYING, type Played, type Run } from './state.ts';
import { remix, shuffle } from './stir.ts';
import { nextDrop } from './stream.ts';
import { tallyBooster } from './tally.ts';

/** Applies a booster that `checkBooster` allows. None costs a move. */
export function boost(before: Run, action: Boost): Played {
  const tally = tallyBooster(before.tally, action.booster);
  if (action.booster === 'turbo') {
    const until = Math.max(before.turboUntil, action.until);
    return { run: { ...before, tally, turboUntil: until }, steps: [{ type: 'turbo', until }] };
  }

  const run = { ...before, tally, turn: before.turn + 1 };
  const { points, reviveMoves: moves } = run.setup.settings;
  // An undo must not reach back past a booster that was paid for since the move.
  const committed = { ...run, previous: null };
  switch (action.booster) {
    case 'shuffle':
      return stir({ run: committed, steps: [] }, shuffle, 'booster');
    case 'remix':
      return stir({ run: committed, steps: [] }, remix, 'booster');
    case 'revive':
      return {
        run: { ...committed, movesLeft: moves, status: PLAYING },
        steps: [{ type: 'revive', moves }],
      };
    case 'hint': {
      const hint = bestSwap(run, points);
      return { run: { ...run, hint }, steps: [{ type: 'hint', ...hint }] };
    }
    case 'undo':
      return undo(run);
  }
}

/** All goes back but what cannot: the turn, the boosters spent and Turbo's clock. */
function undo({ previous, turn, tally, turboUntil, score }: Run): Played {
  if (!previous) throw new RangeError('There is no move to undo.');
  const { board, goals, movesLeft, boss, hint, streams } = previous;
  const points = previous.score - score;
  const charge = previous.companion?.charge ?? 0;
  const nextDrops = streams.map(nextDrop);
  return {
    run: { ...previous, turn, turboUntil, tally: { ...previous.tally, boosters: tally.boosters } },
    steps: [{ type: 'undo', board, nextDrops, goals, movesLeft, boss, hint, charge, points }],
  };
}
