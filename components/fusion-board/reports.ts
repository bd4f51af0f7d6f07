import type { DefeatReason, RunView, Stars } from '../../party/fusion/rules/view.ts';
import type { Game } from './game.ts';

export type RunEnd = { runId: string; stage: number; score: number } & (
  { result: 'won'; stars: Stars } | { result: 'lost'; reason: DefeatReason }
);

declare module '../core/events.ts' {
  interface ArcadeEvents {
    'fusion-move': { score: number; movesLeft: number };
    'fusion-end': RunEnd;
  }
}

/** The boosters that have an event of their own, beside `booster_used`. */
const OWN_EVENTS = { revive: 'continue_accept', undo: 'undo_used', hint: 'hint_used' } as const;

function endOf(runId: string, { stage, score, status }: RunView): RunEnd | undefined {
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
  if (movesLeft < before.movesLeft) {
    game.game.emit('fusion-move', { score, movesLeft });
    game.track('move_made', { stage, score, movesLeft });
  }
  const end = endOf(runId, after);
  if (end && !endOf(runId, before)) {
    game.game.emit('fusion-end', end);
    game.track('level_end', { stage, score, result: end.result });
  }
}

/** Turbo is the player's and not the run's, so it starts when it is paid for. */
export function reportTurbo(game: Game, stage: number, until: number): void {
  game.track('booster_used', { stage, booster: 'turbo' });
  game.track('turbo_start', { stage, until });
}
