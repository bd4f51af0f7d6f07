import type { Game } from '../game.ts';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';

/** Starts one of `easyStages` and makes the swap that wins it, after `meanwhile`. */
export async function winOnBoard(
  game: Game,
  stage: number,
  meanwhile?: () => unknown,
): Promise<void> {
  game.play(stage);
  while (game.run.frame?.view.status.type !== 'playing') await new Promise(requestAnimationFrame);
  const [swap] = legalSwaps(game.run.frame.view.board);
  await meanwhile?.();
  if (swap) game.run.swap(swap);
}
