import { assist } from './assist.ts';
import type { Slide } from './board.ts';
import { advanceFight, strike, threaten } from './boss.ts';
import { cascade } from './cascade.ts';
import { advanceCompanion } from './companion.ts';
import { advanceGoals, areMet, isMet } from './goal.ts';
import { finish, lose, PLAYING, revivesLeft, type Played, type Run } from './state.ts';
import { applyStep, pointsOf, type Step, type StirReason } from './step.ts';
import { shuffle } from './stir.ts';
import { diceFor } from './stream.ts';
import { hasMove } from './swap.ts';
import { tallyMove } from './tally.ts';
import type { Stars } from './view.ts';

/** A step's points with so many percent more. */
const boosted = (step: Step, percent: number): Step =>
  percent > 0 && 'points' in step
    ? { ...step, points: Math.round((step.points * (100 + percent)) / 100) }
    : step;

/** A legal swap and all that follows from it, up to the player's next turn. */
export function move(before: Run, slide: Slide, at: number): Played {
  const { setup, boss, companion } = before;
  const turbo = at < before.turboUntil ? setup.settings.turboPercent : 0;
  const swapped = cascade(before, slide, setup.settings.points);
  const { board, streams, steps: plain } = companion ? assist(before, companion, swapped) : swapped;
  const steps = turbo > 0 ? plain.map((step) => boosted(step, turbo)) : plain;
  const score = steps.reduce((sum, step) => sum + pointsOf(step), before.score);
  const run: Run = {
    setup,
    turn: before.turn + 1,
    status: PLAYING,
    board,
    streams,
    stirs: before.stirs,
    movesLeft: before.movesLeft - 1,
    score,
    scores: setup.challenge ? [...before.scores, score] : before.scores,
    goals: steps.reduce(advanceGoals, before.goals),
    boss: boss && steps.reduce(advanceFight, boss),
    companion: companion && steps.reduce(advanceCompanion, companion),
    tally: tallyMove(before.tally, steps),
    hint: null,
    turboUntil: before.turboUntil,
    previous: setup.stage.kit === 'b' && !setup.challenge ? { ...before, previous: null } : null,
  };
  return areMet(run.goals) ? win({ run, steps }, turbo) : carryOn({ run, steps });
}

function win({ run, steps }: Played, turbo: number): Played {
  const { stage, settings } = run.setup;
  const moves = run.movesLeft;
  const bonus = boosted({ type: 'bonus', moves, points: moves * settings.points.spareMove }, turbo);
  const score = run.score + pointsOf(bonus);
  const [two, three] = stage.starScores;
  const stars: Stars = score >= three ? 3 : score >= two ? 2 : 1;
  return {
    run: { ...run, score, movesLeft: 0, status: { type: 'won', stars } },
    steps: moves > 0 ? [...steps, bonus] : steps,
  };
}

/** An end without a victory, or a board that can be played on. */
function carryOn({ run, steps }: Played): Played {
  if (run.movesLeft === 0) {
    if (run.setup.challenge) return { run: finish(run, 'out-of-moves'), steps };
    if (revivesLeft(run) === 0) return { run: lose(run, 'out-of-moves'), steps };
    run = { ...run, status: { type: 'out-of-moves' } };
  }
  const played = answer({ run, steps });
  return hasMove(played.run.board) ? played : stir(played, shuffle, 'stuck');
}

/** The boss's turn, while it stands: it announces an attack, or makes the one it announced. */
function answer(played: Played): Played {
  const { run, steps } = played;
  const { boss, board } = run;
  if (!boss || boss.movesToAttack > 1) return played;
  const isBeaten = run.goals.some((goal) => goal.type === 'boss' && isMet(goal));
  if (isBeaten) return played;
  const step =
    boss.movesToAttack === 1
      ? threaten(board, boss, diceFor(run.setup.seed, `boss-${run.tally.moves}`))
      : strike(board, boss, steps);
  return {
    run: { ...run, board: applyStep(board, step), boss: advanceFight(boss, step) },
    steps: [...steps, step],
  };
}

export function stir({ run, steps }: Played, method: typeof shuffle, reason: StirReason): Played {
  const { board, stirs, setup } = run;
  const dice = diceFor(setup.seed, `stir-${stirs}`);
  const step = method({ board, elements: setup.stage.elements, dice, reason });
  return {
    run: { ...run, board: applyStep(board, step), stirs: stirs + 1, hint: null },
    steps: [...steps, step],
  };
}
