import type { Chance } from '../../platform/rules/chance.ts';
import { ok, type Result } from '../../platform/rules/result.ts';
import type { Slide } from './board.ts';
import type { Bot } from './bots/bot.ts';
import { mustPlay } from './bots/play-out.ts';
import { play, startRun, viewOf, type RunSetup } from './run.ts';
import type { Step } from './step.ts';
import type { RunView } from './view.ts';

/** A challenge run in brief. It takes no boosters, so its swaps and its setup tell all of it. */
export interface Recording {
  readonly swaps: readonly Slide[];
  /** The score after each of them. */
  readonly scores: readonly number[];
}

/** What a run's socket is sent for one move: the steps that lead to the view. */
export interface Frame {
  readonly view: RunView;
  readonly steps: readonly Step[];
}

export const BLANK_RECORDING: Recording = { swaps: [], scores: [] };

export const withMove = (before: Recording, { from, to }: Slide, score: number): Recording => ({
  swaps: [...before.swaps, { from, to }],
  scores: [...before.scores, score],
});

/** A bot's whole run on a seed. It sees what a player would see. */
export function recordBot(setup: RunSetup, bot: Bot, chance: Chance): Recording {
  let run = startRun(setup);
  let recording = BLANK_RECORDING;
  while (run.status.type === 'playing') {
    const swap = bot(viewOf(run), chance, setup.settings);
    ({ run } = mustPlay(run, { type: 'run.swap', turn: run.turn, ...swap }));
    recording = withMove(recording, swap, run.score);
  }
  return recording;
}

/** A run as its player saw it, so with no seed: the deal, then a frame for each swap. */
export function framesOf(setup: RunSetup, swaps: readonly Slide[]): Result<Frame[]> {
  let run = startRun(setup);
  const frames: Frame[] = [{ view: viewOf(run), steps: [] }];
  for (const { from, to } of swaps) {
    const played = play(run, { type: 'run.swap', turn: run.turn, from, to });
    if (!played.ok) return played;
    ({ run } = played.value);
    frames.push({ view: viewOf(run), steps: played.value.steps });
  }
  return ok(frames);
}
