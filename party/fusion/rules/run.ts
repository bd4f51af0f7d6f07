import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Board, Slide } from './board.ts';
import { cascade } from './cascade.ts';
import { advanceGoals, isMet, type GoalProgress } from './goal.ts';
import type { Booster, Intent, RunError } from './intent.ts';
import type { Settings } from './settings.ts';
import { blankBoard, goalsOf, type Stage } from './stage.ts';
import { applyStep, pointsOf, type Step, type StirReason } from './step.ts';
import { remix, shuffle } from './stir.ts';
import { diceFor, nextDrop, openStream, type DropStream } from './stream.ts';
import { canTouch, hasMove, isLegalSwap } from './swap.ts';
import type { DefeatReason, RunView, Stars, Status } from './view.ts';

/** Raise it with any change that makes the same seed and intents play out differently. */
export const RULES_VERSION = 1;

/** With the intents, this is all that it takes to replay a run. */
export interface RunSetup {
  readonly stage: Stage;
  readonly settings: Settings;
  /** 128 secure random bits, in hex. */
  readonly seed: string;
}

/** One attempt at a stage. It holds secrets: players get `viewOf(run)`. */
export interface Run {
  readonly setup: RunSetup;
  readonly turn: number;
  readonly status: Status;
  readonly board: Board;
  readonly streams: readonly DropStream[];
  /** How many shuffles and remixes there have been; each rolls its own dice. */
  readonly stirs: number;
  readonly movesLeft: number;
  readonly score: number;
  readonly goals: readonly GoalProgress[];
  readonly boosters: Readonly<Record<Booster, number>>;
}

export interface Played {
  readonly run: Run;
  readonly steps: readonly Step[];
}

const PLAYING: Status = { type: 'playing' };

export function startRun(setup: RunSetup): Run {
  const { stage, settings, seed } = setup;
  const { elements } = stage;
  const board = blankBoard(stage.layout);
  const deal = remix({ board, elements, dice: diceFor(seed, 'deal'), reason: 'stuck' });
  return {
    setup,
    turn: 0,
    status: PLAYING,
    board: applyStep(board, deal),
    streams: Array.from({ length: board.columns }, (_, i) => openStream(seed, i, elements)),
    stirs: 0,
    movesLeft: stage.moves,
    score: 0,
    goals: goalsOf(stage),
    boosters: { ...stage.boosters, revive: Math.min(stage.boosters.revive, settings.maxRevives) },
  };
}

export const isOver = ({ status }: Pick<Run, 'status'>): boolean =>
  status.type === 'won' || status.type === 'lost';

export const lose = (run: Run, reason: DefeatReason): Run => ({
  ...run,
  status: { type: 'lost', reason },
});

export function play(run: Run, intent: Intent): Result<Played, RunError> {
  if (isOver(run)) return refuse('run_over', 'This run has ended.');
  if (intent.turn !== run.turn) return refuse('stale_turn', `The run is at turn ${run.turn}.`);
  const hasMoves = run.movesLeft > 0;

  if (intent.type === 'run.give-up') {
    return ok({ run: lose(run, hasMoves ? 'gave-up' : 'out-of-moves'), steps: [] });
  }
  if (intent.type === 'run.boost' && intent.booster === 'revive') {
    if (hasMoves) return refuse('moves_left', 'A revive is for when the moves have run out.');
  } else if (!hasMoves) {
    return refuse('out_of_moves', 'No moves are left: revive or give up.');
  }
  return intent.type === 'run.swap' ? swap(run, intent) : boost(run, intent.booster);
}

function swap(before: Run, slide: Slide): Result<Played, RunError> {
  if (!canTouch(before.board, slide.from, slide.to)) {
    return refuse('not_neighbours', 'Swap two pieces that share a side.');
  }
  if (!isLegalSwap(before.board, slide.from, slide.to)) {
    return refuse('no_match', 'That swap matches nothing.');
  }
  const { board, streams, steps } = cascade(before, slide, before.setup.settings.points);
  const run: Run = {
    setup: before.setup,
    turn: before.turn + 1,
    status: PLAYING,
    board,
    streams,
    stirs: before.stirs,
    movesLeft: before.movesLeft - 1,
    score: steps.reduce((sum, step) => sum + pointsOf(step), before.score),
    goals: steps.reduce(advanceGoals, before.goals),
    boosters: before.boosters,
  };
  return ok(judge({ run, steps }));
}

/** After a swap: a victory, a defeat, or a board that can be played on. */
function judge({ run, steps }: Played): Played {
  if (run.goals.every(isMet)) return win({ run, steps });
  if (run.movesLeft === 0) {
    if (run.boosters.revive === 0) return { run: lose(run, 'out-of-moves'), steps };
    run = { ...run, status: { type: 'out-of-moves' } };
  }
  return hasMove(run.board) ? { run, steps } : stir({ run, steps }, shuffle, 'stuck');
}

function win({ run, steps }: Played): Played {
  const { stage, settings } = run.setup;
  const moves = run.movesLeft;
  const points = moves * settings.points.spareMove;
  const score = run.score + points;
  const [two, three] = stage.starScores;
  const stars: Stars = score >= three ? 3 : score >= two ? 2 : 1;
  return {
    run: { ...run, score, movesLeft: 0, status: { type: 'won', stars } },
    steps: moves > 0 ? [...steps, { type: 'bonus', moves, points }] : steps,
  };
}

function stir({ run, steps }: Played, method: typeof shuffle, reason: StirReason): Played {
  const { board, stirs, setup } = run;
  const dice = diceFor(setup.seed, `stir-${stirs}`);
  const step = method({ board, elements: setup.stage.elements, dice, reason });
  return {
    run: { ...run, board: applyStep(board, step), stirs: stirs + 1 },
    steps: [...steps, step],
  };
}

function boost(before: Run, booster: Booster): Result<Played, RunError> {
  const left = before.boosters[booster];
  if (left === 0) return refuse('no_booster', `No ${booster} is left.`);
  const boosters = { ...before.boosters, [booster]: left - 1 };
  const run = { ...before, turn: before.turn + 1, boosters };
  if (booster !== 'revive') {
    return ok(stir({ run, steps: [] }, booster === 'shuffle' ? shuffle : remix, 'booster'));
  }
  const moves = run.setup.settings.reviveMoves;
  return ok({
    run: { ...run, movesLeft: moves, status: PLAYING },
    steps: [{ type: 'revive', moves }],
  });
}

/** The only way out of a run: it names each field, so that no secret can slip through. */
export const viewOf = (run: Run): RunView => ({
  stage: run.setup.stage.id,
  turn: run.turn,
  status: run.status,
  board: run.board,
  nextDrops: run.streams.map(nextDrop),
  movesLeft: run.movesLeft,
  score: run.score,
  goals: run.goals,
  starScores: run.setup.stage.starScores,
  boosters: run.boosters,
  reviveMoves: run.setup.settings.reviveMoves,
});
