import { expect, test } from 'vitest';
import { fusionConfigSchema } from './config-schema.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';
import { stageWith } from './rules/testing/fixtures.ts';

const withStage = (changes) => ({ stages: [stageWith(changes)] });

test('what a partner leaves out takes its default, and the defaults pass the schema', () => {
  const defaults = fusionConfigSchema.parse({});
  expect(defaults).toMatchObject(DEFAULT_CONFIG);
  expect(fusionConfigSchema.parse(defaults)).toEqual(defaults);
  expect(fusionConfigSchema.parse({ points: { egg: 1 } }).points).toEqual({
    ...DEFAULT_CONFIG.points,
    egg: 1,
  });
});

test.each([
  ['stages', { stages: [] }],
  ['stages', withStage({ id: 2 })],
  ['stages.0', withStage({ layout: ['..', '..'] })],
  ['stages.0.layout', withStage({ layout: [] })],
  ['stages.0.layout.0', withStage({ layout: ['.'.repeat(9)] })],
  ['stages.0.moves', withStage({ moves: 0 })],
  ['stages.0.goals', withStage({ goals: [] })],
  ['stages.0.goals.0.type', withStage({ goals: [{ type: 'luck' }] })],
  ['stages.0.kit', withStage({ kit: 'c' })],
  ['tutorial.reward.vira', { tutorial: { reward: { vira: 1 } } }],
  ['tutorial.reward.box-prize', { tutorial: { reward: { 'box-prize': 1 } } }],
  ['points.piece', { points: { piece: 0 } }],
  ['abandonAfterMs', { abandonAfterMs: 1 }],
])('a configuration that cannot be played is refused at %s', (path, config) => {
  const { error } = fusionConfigSchema.safeParse(config);
  expect(error.issues.map((issue) => issue.path.join('.'))).toEqual([path]);
});
