import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Game } from '../components/fusion-board/game.ts';
import type { Stage } from '../party/fusion/rules/stage.ts';
import { legalSwaps } from '../party/fusion/rules/swap.ts';
import { stageWith } from '../party/fusion/rules/testing/fixtures.ts';
import type { RunView } from '../party/fusion/rules/view.ts';
import { fusionStory, type FusionStory } from './fusion.ts';

export default { title: 'Dragon Fusion/Boosters and defeat' } satisfies Meta;

const LAST_MOVE: Partial<Stage> = {
  moves: 1,
  goals: [{ type: 'collect', element: 'fire', target: 30 }],
};
const PENNILESS = { energy: 10 };

async function entered(game: Game): Promise<RunView> {
  while (!game.run.frame) await new Promise(requestAnimationFrame);
  return game.run.frame.view;
}

const inRun = (stage: Partial<Stage>, act?: FusionStory['act'], starter?: object): StoryObj =>
  fusionStory({
    config: { fusion: { stages: [stageWith(stage)], energy: { starter } } },
    async act(game, scene) {
      game.play(1);
      await entered(game);
      await act?.(game, scene);
    },
  });

async function swap(game: Game): Promise<void> {
  const [slide] = legalSwaps((await entered(game)).board);
  if (slide) game.run.swap(slide);
}

export const KitA = inRun({ kit: 'a' });
export const KitB = inRun({ kit: 'b' });
export const OutOfStock = inRun({ kit: 'b' }, undefined, { energy: 10, gold: 100 });
export const TurboAndCooldown = inRun({ kit: 'b' }, async ({ run }) => {
  await run.boost({ booster: 'turbo' });
  await run.boost({ booster: 'hint' });
});
export const Offline = inRun({ kit: 'a' }, (_, { host }) => {
  host.unreachable.add('run');
  host.cutSockets();
});

export const OutOfMoves = inRun(LAST_MOVE, swap);
export const CannotPayToContinue = inRun(LAST_MOVE, swap, PENNILESS);
export const GaveUp = inRun(LAST_MOVE, ({ run }) => run.giveUp());
