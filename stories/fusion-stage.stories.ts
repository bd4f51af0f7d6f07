import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../components/fusion-board/stage/stage.ts';
import '../components/fusion-board/testing/staged-run.ts';
import { mustPlay } from '../party/fusion/rules/bots/play-out.ts';
import { bestSwap } from '../party/fusion/rules/hint.ts';
import type { Run } from '../party/fusion/rules/run.ts';
import {
  bossWith,
  charged,
  runOf,
  SEED,
  stageWith,
} from '../party/fusion/rules/testing/fixtures.ts';
import { langOf } from './server.ts';

export default { title: 'Dragon Fusion/Stage' } satisfies Meta;

const staged = (run: Run): StoryObj => ({
  render: (_, context) => html`<staged-run lang=${langOf(context)} .run=${run}></staged-run>`,
});

const afterAMove = (run: Run): Run =>
  mustPlay(run, { type: 'run.swap', turn: run.turn, ...bestSwap(run, run.setup.settings.points) })
    .run;

export const Blockers = staged(
  runOf(
    stageWith({
      layout: ['..o..o..', '........', '.c....c.', '.c1221c.', '.c1221c.', '........', '#xxXXxx#'],
      goals: [{ type: 'eggs' }, { type: 'ice' }, { type: 'rocks' }],
      idea: 'siege',
    }),
  ),
);

export const DragonAboutToFire = staged(charged(runOf(stageWith(), SEED, 'dragon-fire-3')));

export const Boss = staged(
  runOf(stageWith({ ...bossWith({ health: 150, every: 3 }), idea: 'boss' })),
);

export const BossAboutToAttack = staged(
  afterAMove(runOf(stageWith(bossWith({ id: 'storm', health: 150, attack: 'chain' })))),
);

export const BossDefeated = staged(
  afterAMove(runOf(stageWith(bossWith({ id: 'glacier', health: 1, attack: 'freeze' })))),
);
