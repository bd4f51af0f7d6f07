import { expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { fusionSlice } from './slice.ts';

const context = {
  now: 0,
  partner: 'demo',
  playerId: 'ana',
  revision: 4,
  config: DEFAULT_CONFIG,
  chance: seededChance(1),
  standing: { hasConsent: true },
};
const { initial } = fusionSlice;

const start = (state, stage) => fusionSlice.apply(state, { type: 'fusion.start', stage }, context);
const settle = (state, runId, victory) =>
  fusionSlice.apply(state, { type: 'fusion.settle', runId, victory }, context).value.state;

function finish(before, stage, victory) {
  const { state, result } = start(before, stage).value;
  return settle(state, result.runId, victory);
}

test('a stage is locked until the one before it is won', () => {
  expect(start(initial, 2).error.code).toBe('stage_locked');
  expect(start(finish(initial, 1, null), 2).error.code).toBe('stage_locked');
  const won = finish(initial, 1, { stars: 1, score: 3000 });
  expect(start(won, 2).value.result.stage).toBe(2);
  expect(start(won, 3).error.code).toBe('stage_locked');
});

test('a stage past the last is unknown', () => {
  expect(start(initial, 9).error.code).toBe('unknown_stage');
});

test('a player with a live run gets that run, whatever they ask for', () => {
  const { state, result } = start(finish(initial, 1, { stars: 1, score: 3000 }), 1).value;
  expect(start(state, 2).value).toEqual({ state, result });
});

test('a stage keeps its most stars and its best score', () => {
  const victories = [
    { stars: 1, score: 3000 },
    { stars: 3, score: 9500 },
    null,
    { stars: 2, score: 7000 },
  ];
  const state = victories.reduce((before, victory) => finish(before, 1, victory), initial);
  expect(fusionSlice.view(state, context).stages[0]).toMatchObject({ stars: 3, bestScore: 9500 });
});

test('only the live run can settle, and only once', () => {
  const first = start(initial, 1).value;
  const second = start(settle(first.state, first.result.runId, null), 1).value;
  expect(settle(second.state, first.result.runId, { stars: 3, score: 9500 })).toBe(second.state);
});
