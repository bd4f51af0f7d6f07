import { isDeepStrictEqual } from 'node:util';
import type { Players } from './contestant.ts';
import { SCORE, SCRIPT } from './script.ts';
import { Watch } from './watch.ts';

export interface Pacing {
  /** Awaited before each decision. */
  before?(decision: number): Promise<void>;
  timed?(roundTripMs: number): void;
}

/** Plays the scripted match, and throws unless both sides are told its score. */
export async function playMatch(players: Players, pacing: Pacing = {}): Promise<void> {
  const watch = new Watch();
  const seen: [number, number] = [0, 0];
  const duel = await players.open({
    saw(side, decisions) {
      seen[side] = decisions;
      watch.changed();
    },
    failed: watch.failed,
  });
  try {
    for (const [i, { side, turn, card }] of SCRIPT.entries()) {
      await pacing.before?.(i);
      const sentAt = performance.now();
      duel.play(side, turn, card);
      await watch.until('a move to come back', () => seen[side] === i + 1);
      pacing.timed?.(performance.now() - sentAt);
      await watch.until('a move to reach the rival', () => seen[0] === seen[1]);
    }
    const told = await duel.result();
    if (isDeepStrictEqual(told, [SCORE, SCORE])) return;
    throw new Error(`A match ended ${JSON.stringify(told)}.`);
  } finally {
    duel.leave();
  }
}

/** Plays with no pauses, so many matches at once. The first failure ends the run. */
export async function playFlatOut(
  players: Players,
  matches: number,
  atOnce: number,
): Promise<void> {
  let left = matches;
  const lane = async (): Promise<void> => {
    try {
      while (left-- > 0) await playMatch(players);
    } finally {
      left = 0;
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
}
