import type { Meta, StoryObj } from '@storybook/web-components-vite';
import '../../components/fusion-board/stage/stage.ts';
import { menagerie } from '../../components/fusion-board/testing/runs.ts';
import '../../components/fusion-board/testing/staged-run.ts';
import { mustPlay } from '../../party/fusion/rules/bots/play-out.ts';
import { bestSwap } from '../../party/fusion/rules/hint.ts';
import type { Run } from '../../party/fusion/rules/run.ts';
import {
  bossWith,
  charged,
  runOf,
  SEED,
  stageWith,
} from '../../party/fusion/rules/testing/fixtures.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Dragon Fusion/Board',
  component: 'fusion-board',
  parameters: THEME_ONLY,
} satisfies Meta;

const staged = (shows: string, run: () => Run): StoryObj =>
  elementStory('staged-run', shows, () => ({ run: run() }));

const afterAMove = (run: Run): Run =>
  mustPlay(run, { type: 'run.swap', turn: run.turn, ...bestSwap(run, run.setup.settings.points) })
    .run;

export const Blockers = staged('fusion-idea-note', () =>
  runOf(
    stageWith({
      layout: ['..o..o..', '........', '.c....c.', '.c1221c.', '.c1221c.', '........', '#xxXXxx#'],
      goals: [{ type: 'eggs' }, { type: 'ice' }, { type: 'rocks' }],
      idea: 'siege',
    }),
  ),
);

export const DragonAboutToFire = staged('fusion-companion', () =>
  charged(runOf(stageWith(), SEED, 'dragon-fire-3')),
);

export const Boss = staged('fusion-boss-panel', () =>
  runOf(stageWith({ ...bossWith({ health: 150, every: 3 }), idea: 'boss' })),
);

export const BossAboutToAttack = staged('fusion-boss-panel', () =>
  afterAMove(runOf(stageWith(bossWith({ id: 'storm', health: 150, attack: 'chain' })))),
);

export const BossDefeated = staged('fusion-boss-panel', () =>
  afterAMove(runOf(stageWith(bossWith({ id: 'glacier', health: 1, attack: 'freeze' })))),
);

/** Swap the dragons that stand side by side to see their combinations. */
export const FusedDragons = staged('fusion-grid', menagerie);
