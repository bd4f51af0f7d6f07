import { refuse, type Result, ok } from '../../platform/rules/result.ts';
import type { Booster, RunError } from './intent.ts';
import { isOver } from './state.ts';
import type { RunView } from './view.ts';

export type Kit = 'a' | 'b';

/** The boosters beside the board. Once the moves run out, either kit may revive. */
export const KITS: Readonly<Record<Kit, readonly Booster[]>> = {
  a: ['revive', 'shuffle', 'remix'],
  b: ['undo', 'hint', 'remix', 'turbo'],
};

export const NO_BOOSTERS = refuse('no_boosters', 'A challenge is played without boosters.');

/** Whether the run would take a booster now. It needs only the view, so a screen can ask too. */
export function checkBooster(view: RunView, booster: Booster): Result<Booster, RunError> {
  const { type: status } = view.status;
  if (isOver(view)) return refuse('run_over', 'This run has ended.');
  if (view.challenge) return NO_BOOSTERS;
  if (booster === 'revive') {
    return status === 'out-of-moves'
      ? ok(booster)
      : refuse('moves_left', 'A revive is for when the moves have run out.');
  }
  if (!KITS[view.kit].includes(booster)) {
    return refuse('not_in_kit', `This stage's kit has no ${booster}.`);
  }
  if (booster === 'undo') {
    return view.canUndo ? ok(booster) : refuse('nothing_to_undo', 'There is no move to take back.');
  }
  if (status === 'out-of-moves') return refuse('out_of_moves', 'No moves are left.');
  if (booster === 'hint' && view.hint) return refuse('hint_shown', 'A hint is on the board.');
  return ok(booster);
}
