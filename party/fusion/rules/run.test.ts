import { expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { play, viewOf } from './run.ts';
import { hasMove } from './swap.ts';
import { mustPlay, playOut } from './bots/play-out.ts';
import { randomBot } from './bots/random.ts';
import { runOf, runOn, SEED, stageWith } from './testing/fixtures.ts';
import { board } from './testing/picture.ts';

const BOARD = board`
    S O L W E
    W A S L A
    F~ F W F L
    E L A S #`;
const SWAP = { type: 'run.swap', turn: 0, from: 13, to: 12 };

const boost = (run, booster) => play(run, { type: 'run.boost', turn: run.turn, booster });
const giveUp = (run) => mustPlay(run, { type: 'run.give-up', turn: run.turn }).run;
const spend = (run) => playOut(run, randomBot, seededChance(1));

test('Turno: a valid swap costs one move, scores, and counts toward each goal', () => {
  const goals = [
    { type: 'score', target: 1000 },
    { type: 'collect', element: 'fire', target: 2 },
    { type: 'collect', element: 'water', target: 2 },
    { type: 'ice' },
    { type: 'eggs' },
  ];
  const { run } = mustPlay(runOn(BOARD, { goals }), SWAP);
  expect(run).toMatchObject({ turn: 1, movesLeft: 19, score: 110, status: { type: 'playing' } });
  expect(run.goals.map(({ done, target }) => `${done}/${target}`).join(' ')).toBe(
    '110/1000 2/2 0/2 1/1 0/1',
  );
});

test.each([
  ['no_match', { from: 0, to: 5 }],
  ['not_neighbours', { from: 13, to: 11 }],
  ['not_neighbours', { from: 14, to: 19 }],
  ['not_neighbours', { from: 18, to: 23 }],
  ['not_neighbours', { from: 12.5, to: 13.5 }],
  ['stale_turn', { turn: 1 }],
])('a swap is refused with %s for %o', (code, changes) => {
  expect(play(runOn(BOARD), { ...SWAP, ...changes }).error.code).toBe(code);
});

test('Fim de fase: meeting the goal ends the stage, and spare moves become points', () => {
  const { run, steps } = mustPlay(runOn(BOARD, { goals: [{ type: 'ice' }], moves: 4 }), SWAP);
  expect(steps.at(-1)).toEqual({ type: 'bonus', moves: 3, points: 1200 });
  expect(run).toMatchObject({ score: 1310, movesLeft: 0, status: { type: 'won' } });
  expect(play(run, { type: 'run.give-up', turn: 1 }).error.code).toBe('run_over');
});

test.each([
  [1, [111, 200]],
  [2, [110, 111]],
  [3, [100, 110]],
])('110 points on the last move win %i of the stars at %o', (stars, starScores) => {
  const start = runOn(BOARD, { goals: [{ type: 'ice' }], moves: 1, starScores });
  expect(mustPlay(start, SWAP).run.status).toEqual({ type: 'won', stars });
});

test('a revive gives three moves on the same board, with the same drops to come', () => {
  const spent = spend(runOf(stageWith({ moves: 2 })));
  expect(spent.status).toEqual({ type: 'out-of-moves' });
  const { run, steps } = boost(spent, 'revive').value;
  expect(steps).toEqual([{ type: 'revive', moves: 3 }]);
  expect(run).toMatchObject({ movesLeft: 3, status: { type: 'playing' }, score: spent.score });
  expect([run.board, run.streams]).toEqual([spent.board, spent.streams]);
});

test('Fim de fase: a stage has two revives at most, and then is lost', () => {
  let run = runOf(stageWith({ moves: 1 }));
  for (let i = 0; i < 2; i++) run = boost(spend(run), 'revive').value.run;
  expect(spend(run).status).toEqual({ type: 'lost', reason: 'out-of-moves' });
});

test('a revive is only for when the moves have run out, and then nothing else is', () => {
  const start = runOf(stageWith({ moves: 1 }));
  expect(boost(start, 'revive').error.code).toBe('moves_left');
  expect(boost(spend(start), 'shuffle').error.code).toBe('out_of_moves');
  expect(play(spend(start), { ...SWAP, turn: 1 }).error.code).toBe('out_of_moves');
});

test.each(['shuffle', 'remix'])('Boosters: a %s costs no move, and keeps the drops', (booster) => {
  const start = runOf(stageWith());
  const { run, steps } = boost(start, booster).value;
  expect(steps).toMatchObject([{ type: booster, reason: 'booster' }]);
  expect(run).toMatchObject({ turn: 1, movesLeft: 20, score: 0, streams: start.streams });
  expect(run.tally.boosters[booster]).toBe(1);
});

test('a board left with no move is reshuffled, free', () => {
  const { run, steps } = mustPlay(runOn(board`F F W F`), { ...SWAP, from: 3, to: 2 });
  expect(steps.at(-1).reason).toBe('stuck');
  expect(hasMove(run.board)).toBe(true);
  expect(run).toMatchObject({ movesLeft: 19, tally: { boosters: { shuffle: 0, remix: 0 } } });
});

test('the tally counts what a move cleared, fused, broke and brought down', () => {
  const start = runOn(board`
    S W L x
    F~ F W F
    O L F A`);
  const { tally } = mustPlay(start, { ...SWAP, from: 10, to: 6 }).run;
  expect(tally).toMatchObject({
    cleared: { fire: 4, water: 0 },
    fusions: { hatchling: 1, drake: 0 },
  });
  expect(tally).toMatchObject({ ice: 1, rocks: 1, eggs: 1, moves: 1, longestCascade: 1 });
});

test('giving up is a defeat that says why', () => {
  const start = runOf(stageWith({ moves: 1 }));
  expect(giveUp(start).status).toEqual({ type: 'lost', reason: 'gave-up' });
  expect(giveUp(spend(start)).status).toEqual({ type: 'lost', reason: 'out-of-moves' });
});

test('a view tells nothing of the seed, nor of any drop but the next', () => {
  const run = runOf(stageWith());
  const other = {
    ...run,
    setup: { ...run.setup, seed: SEED.replace('5', '6') },
    streams: run.streams.map(({ upcoming }) => ({ upcoming: [upcoming[0], 'fire'] })),
  };
  expect(viewOf(other)).toEqual(viewOf(run));
});
