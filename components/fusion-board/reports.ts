import { BOOSTERS, type Booster } from '../../party/fusion/rules/intent.ts';
import type { DefeatReason, RunView, Stars } from '../../party/fusion/rules/view.ts';
import type { GameElement } from '../core/game-element.ts';

export type RunEnd = { runId: string; stage: number; score: number } & (
  { result: 'won'; stars: Stars } | { result: 'lost'; reason: DefeatReason }
);

declare module '../core/events.ts' {
  interface ArcadeEvents {
    'fusion-move': { score: number; movesLeft: number };
    'fusion-end': RunEnd;
  }
}

/** What `vira-analytics` carries for this game, beside the `stage`. */
export type Analytics =
  | { name: 'level_start' | 'victory_open' | 'defeat_open' | 'continue_accept' | 'give_up' }
  | { name: 'move_made'; score: number; movesLeft: number }
  | { name: 'booster_used'; booster: Booster }
  | { name: 'level_end'; score: number; result: RunEnd['result'] };

export function track(game: GameElement, stage: number, event: Analytics): void {
  game.emit('vira-analytics', { ...event, stage });
}

function endOf(runId: string, { stage, score, status }: RunView): RunEnd | undefined {
  if (status.type === 'won') return { runId, stage, score, result: 'won', stars: status.stars };
  if (status.type === 'lost') return { runId, stage, score, result: 'lost', reason: status.reason };
  return undefined;
}

/**
 * Tells the host page what changed between two views of a run. It compares views rather than
 * reading steps, so a move whose answer was lost is still told, once, after reconnecting.
 */
export function report(game: GameElement, runId: string, before: RunView, after: RunView): void {
  const { stage, score, movesLeft } = after;
  if (movesLeft < before.movesLeft) {
    game.emit('fusion-move', { score, movesLeft });
    track(game, stage, { name: 'move_made', score, movesLeft });
  }
  for (const booster of BOOSTERS) {
    if (after.boosters[booster] >= before.boosters[booster]) continue;
    track(game, stage, { name: 'booster_used', booster });
    if (booster === 'revive') track(game, stage, { name: 'continue_accept' });
  }
  const end = endOf(runId, after);
  if (end && !endOf(runId, before)) {
    game.emit('fusion-end', end);
    track(game, stage, { name: 'level_end', score, result: end.result });
  }
}
