import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Game } from '../../components/fusion-board/game.ts';
import type { Stage } from '../../party/fusion/rules/stage.ts';
import { legalSwaps } from '../../party/fusion/rules/swap.ts';
import { stageWith } from '../../party/fusion/rules/testing/fixtures.ts';
import { entered, type FusionStory, fusionStory, tutored } from '../kit/fusion.ts';
import { create } from '../kit/story.ts';

export default { title: 'Dragon Fusion/In a run', component: 'fusion-board' } satisfies Meta;

const LAST_MOVE: Partial<Stage> = {
  moves: 1,
  goals: [{ type: 'collect', element: 'fire', target: 30 }],
};
const PENNILESS = { energy: 10 };

const inRun = (
  shows: string,
  stage: Partial<Stage>,
  act?: FusionStory['act'],
  starter?: object,
): StoryObj =>
  fusionStory(shows, {
    config: { fusion: { stages: [stageWith(stage)], energy: { starter } } },
    prepare: tutored,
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

export const KitA = inRun('fusion-kit', { kit: 'a' });
export const KitB = inRun('fusion-kit', { kit: 'b' });
export const OutOfStock = inRun('fusion-kit', { kit: 'b' }, undefined, { energy: 10, gold: 100 });
export const TurboAndCooldown = inRun('fusion-kit', { kit: 'b' }, async ({ run }) => {
  await run.boost({ booster: 'turbo' });
  await run.boost({ booster: 'hint' });
});

export const Paused = inRun('fusion-pause', {}, (game) =>
  game.show(() => import('../../components/fusion-board/play/pause.ts')),
);
export const ConnectionLost = inRun('vira-connection >> .notice', { kit: 'a' }, (_, { host }) =>
  host.stop(),
);
export const AnotherTab = inRun('vira-dialog', {}, ({ game }, { transport }) =>
  game.after(create('fusion-board', { transport })),
);
export const DoubleReward = inRun('fusion-doubling', {}, (game) =>
  game.show(() => import('../../components/fusion-board/play/doubling.ts')),
);

export const OutOfMoves = inRun('fusion-defeat', LAST_MOVE, swap);
export const CannotPayToContinue = inRun('fusion-defeat', LAST_MOVE, swap, PENNILESS);
export const GaveUp = inRun('fusion-defeat', LAST_MOVE, ({ run }) => run.giveUp());
