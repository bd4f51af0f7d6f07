import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Slide } from './board.ts';
import { boost } from './boost.ts';
import { openFight } from './boss.ts';
import { openCompanion } from './companion.ts';
import type { FinishReason } from './contest.ts';
import type { Action, RunError } from './intent.ts';
import { checkBooster } from './kit.ts';
import { move } from './move.ts';
import { isFixed } from './piece.ts';
import { blankBoard, goalsOf } from './stage.ts';
import { finish, isOver, lose, PLAYING, revivesLeft } from './state.ts';
import type { Played, Run, RunSetup } from './state.ts';
import { applyStep } from './step.ts';
import { remix } from './stir.ts';
import { diceFor, nextDrop, openStream } from './stream.ts';
import { canTouch, isLegalSwap } from './swap.ts';
import { EMPTY_TALLY } from './tally.ts';
import type { RunView } from './view.ts';

export { isOver, type Played, type Run, type RunSetup } from './state.ts';

/** Raise it with any change that makes the same seed and actions play out differently. */
export const RULES_VERSION = 1;

export function startRun(setup: RunSetup): Run {
  const { stage, seed, bonus } = setup;
  const { elements } = stage;
  const board = blankBoard(stage.layout);
  const deal = remix({ board, elements, dice: diceFor(seed, 'deal'), reason: 'stuck' });
  const dealt: Run = {
    setup,
    turn: 0,
    status: PLAYING,
    board: applyStep(board, deal),
    streams: Array.from({ length: board.columns }, (_, i) => openStream(seed, i, elements)),
    stirs: 0,
    movesLeft: stage.moves,
    score: 0,
    scores: [],
    goals: goalsOf(stage),
    boss: stage.boss ? openFight(stage.boss) : null,
    companion: bonus ? openCompanion(bonus, elements) : null,
    tally: EMPTY_TALLY,
    hint: null,
    turboUntil: setup.turboUntil ?? 0,
    previous: null,
  };
  return setup.challenge
    ? { ...dealt, goals: [], boss: null, companion: null, turboUntil: 0 }
    : dealt;
}

export function play(run: Run, action: Action): Result<Played, RunError> {
  if (isOver(run)) return refuse('run_over', 'This run has ended.');
  if ('turn' in action && action.turn !== run.turn) {
    return refuse('stale_turn', `The run is at turn ${run.turn}.`);
  }
  switch (action.type) {
    case 'run.swap':
      return swap(run, action, action.at ?? Infinity);
    case 'run.boost': {
      const allowed = checkBooster(viewOf(run), action.booster);
      return allowed.ok ? ok(boost(run, action)) : allowed;
    }
    case 'run.give-up':
      return stop(run, run.movesLeft > 0 ? 'gave-up' : 'out-of-moves');
    case 'run.abandon':
      return stop(run, 'abandoned');
    case 'run.close':
      return stop(run, 'closed');
  }
}

/** Ends a run short. That loses a stage, but a challenge keeps its score. */
function stop(run: Run, reason: FinishReason): Result<Played, RunError> {
  const defeat = reason === 'closed' ? 'abandoned' : reason;
  return ok({ run: run.setup.challenge ? finish(run, reason) : lose(run, defeat), steps: [] });
}

function swap(run: Run, slide: Slide, at: number): Result<Played, RunError> {
  const { board } = run;
  const { from, to } = slide;
  if (run.movesLeft === 0) return refuse('out_of_moves', 'No moves are left: revive or give up.');
  if (isLegalSwap(board, from, to)) return ok(move(run, slide, at));
  if (!canTouch(board, from, to)) {
    return refuse('not_neighbours', 'Swap two pieces that share a side.');
  }
  return isFixed(board.pieces[from]) || isFixed(board.pieces[to])
    ? refuse('piece_fixed', 'Rocks and chained gems do not move.')
    : refuse('no_match', 'That swap matches nothing.');
}

/** The only way out of a run: it names each field, so that no secret can slip through. */
export const viewOf = (run: Run): RunView => ({
  stage: run.setup.stage.id,
  challenge: run.setup.challenge ?? null,
  idea: run.setup.stage.idea ?? null,
  turn: run.turn,
  status: run.status,
  board: run.board,
  nextDrops: run.streams.map(nextDrop),
  movesLeft: run.movesLeft,
  score: run.score,
  scores: run.scores,
  goals: run.goals,
  starScores: run.setup.stage.starScores,
  boss: run.boss,
  companion: run.companion,
  kit: run.setup.stage.kit,
  hint: run.hint,
  canUndo: run.previous !== null,
  turboUntil: run.turboUntil,
  revivesLeft: revivesLeft(run),
  reviveMoves: run.setup.settings.reviveMoves,
  tally: run.tally,
});
