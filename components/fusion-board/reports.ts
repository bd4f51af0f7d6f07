import type { ChallengeKind, FinishReason } from '../../party/fusion/rules/contest.ts';
import { BOOSTERS, type Booster } from '../../party/fusion/rules/intent.ts';
import type { DefeatReason, RunView, Stars } from '../../party/fusion/rules/view.ts';
import type { Game } from './game.ts';

export type RunEnd = { runId: string; score: number } & (
  | { result: 'won'; stage: number; stars: Stars }
  | { result: 'lost'; stage: number; reason: DefeatReason }
  | { result: 'finished'; challenge: ChallengeKind; reason: FinishReason }
);

declare module '../core/events.ts' {
  interface ArcadeEvents {
    'fusion-move': { score: number; movesLeft: number };
    'fusion-end': RunEnd;
  }
}

function reportBooster(game: Game, booster: Booster, { stage, turboUntil }: RunView): void {
  game.track('booster_used', { stage, booster });
  if (booster === 'revive') game.track('continue_accept', { stage });
  if (booster === 'undo') game.track('undo_used', { stage });
  if (booster === 'hint') game.track('hint_used', { stage });
  if (booster === 'turbo') game.track('turbo_start', { stage, until: turboUntil });
}

function endOf(runId: string, { stage, score, status, challenge }: RunView): RunEnd | undefined {
  if (status.type === 'finished' && challenge) {
    return { runId, score, result: 'finished', challenge: challenge.kind, reason: status.reason };
  }
  if (status.type === 'won') return { runId, stage, score, result: 'won', stars: status.stars };
  if (status.type === 'lost') return { runId, stage, score, result: 'lost', reason: status.reason };
  return undefined;
}

/**
 * Tells the host page what changed between two views of a run. It compares views rather than
 * reading steps, so a move whose answer was lost is still told, once, after reconnecting.
 */
export function report(game: Game, runId: string, before: RunView, after: RunView): void {
  const { stage, score, movesLeft } = after;
  if (after.tally.moves > before.tally.moves) {
    game.game.emit('fusion-move', { score, movesLeft });
    // A challenge is no stage, and would spoil a stage's figures.
    if (!after.challenge) game.track('move_made', { stage, score, movesLeft });
  }
  for (const booster of BOOSTERS) {
    if (after.tally.boosters[booster] > before.tally.boosters[booster])
      reportBooster(game, booster, after);
  }
  const end = endOf(runId, after);
  if (end && !endOf(runId, before)) {
    game.game.emit('fusion-end', end);
    if (end.result === 'finished') game.track('mirror_finish', { kind: end.challenge, score });
    else game.track('level_end', { stage, score, result: end.result });
  }
}
