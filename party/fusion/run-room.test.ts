import { describe, expect, test } from 'vitest';
import { link } from '../platform/rules/chain.ts';
import { DAY_MS } from '../platform/rules/time.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { runParty } from './protocol.ts';
import { replay } from './rules/replay.ts';
import { viewOf } from './rules/run.ts';
import { DEFAULT_SETTINGS } from './rules/settings.ts';
import { STAGES } from './rules/stages/index.ts';
import { applyStep } from './rules/step.ts';
import { isLegalSwap } from './rules/swap.ts';
import { stageWith } from './rules/testing/fixtures.ts';
import { boost } from './testing/boost.ts';
import { Player } from './testing/player.ts';

const HOPELESS = stageWith({ moves: 2 });

describe('a stage', () => {
  test('is played to victory, and its stars are recorded before the player is told so', async () => {
    const ana = await Player.arrive();
    ana.host.unreachable.add('player');
    await ana.playOut();
    const { status, score } = ana.view;
    expect(status.type).toBe('won');
    expect(ana.socket.heard('run.settled')).toEqual([]);

    ana.host.unreachable.clear();
    await ana.host.advance(60_000);
    expect(ana.socket.heard('run.settled')).toHaveLength(1);
    expect(await ana.summary()).toMatchObject({
      liveRun: null,
      progress: { currentStage: 2, starsByStage: { 1: status.stars } },
      bestScores: { 1: score },
    });
  });

  test('Bônus aplicados corretamente na fase: the dragon of its start plays it, across a restart', async () => {
    const guest = await Guest.arrive(testArcade());
    await configure(guest.host, { fusion: { stages: [HOPELESS] } });
    await guest.command({ type: 'consent.accept' });
    for (const asset of ['dragon-fire-1', 'legend-air']) await guest.grant({ asset, amount: 1 });
    await guest.command({ type: 'dragon.activate', creature: 'legend-air' });
    const ana = await Player.start(guest, 1);
    await guest.command({ type: 'dragon.activate', creature: 'dragon-fire-1' });
    await ana.send(ana.nextSwap());
    const { view, steps } = ana.socket.heard('run.state').at(-1);
    expect(steps).toContainEqual(expect.objectContaining({ type: 'power', element: 'air' }));
    await ana.host.restart();
    await ana.reconnect();
    expect(ana.view).toEqual(view);
    expect(view.companion.creature).toBe('legend-air');
  });

  test('asks a player who gets there before its opening letter to try again', async () => {
    const guest = await Guest.arrive(testArcade());
    guest.host.unreachable.add('run');
    const ana = await Player.start(guest, 1);
    expect(ana.socket.dismissal).toBe('unavailable');
    expect((await guest.join('run', `demo.${'0'.repeat(32)}`)).dismissal).toBe('not_found');

    guest.host.unreachable.clear();
    await guest.host.advance(60_000);
    await ana.reconnect();
    expect(ana.view.status.type).toBe('playing');
  });

  test('can be given up, and its next attempt has another board', async () => {
    const ana = await Player.arrive();
    await ana.send({ type: 'run.give-up' });
    expect(ana.view.status).toEqual({ type: 'lost', reason: 'gave-up' });
    expect((await Player.start(ana.guest, 1)).view.board).not.toEqual(ana.view.board);
  });

  test('is lost seven days after its last move, with nobody connected', async () => {
    const ana = await Player.arrive();
    await ana.host.advance(6 * DAY_MS);
    await ana.send(ana.nextSwap());
    ana.host.restart();
    await ana.host.advance(7 * DAY_MS - 1);
    expect((await ana.summary()).liveRun).not.toBeNull();
    await ana.host.advance(1);
    expect((await ana.summary()).liveRun).toBeNull();
    await ana.reconnect();
    expect(ana.view.status).toEqual({ type: 'lost', reason: 'abandoned' });
    expect(ana.socket.heard('run.settled')).toHaveLength(1);
  });

  test('whose last day ends while the server is down waits an hour more', async () => {
    const ana = await Player.arrive();
    ana.host.stop();
    await ana.host.advance(8 * DAY_MS);
    ana.host.start();
    await ana.host.advance(3_600_000 - 1);
    expect((await ana.summary()).liveRun).not.toBeNull();
    await ana.host.advance(1);
    expect((await ana.summary()).liveRun).toBeNull();
  });

  test('keeps the configuration that it began with', async () => {
    const ana = await Player.arrive([HOPELESS]);
    await configure(ana.host, { fusion: { reviveMoves: 9 } });
    ana.host.restart();
    await ana.reconnect();
    expect(ana.view).toMatchObject({ movesLeft: 2, reviveMoves: 3 });
  });
});

describe('a player', () => {
  test('returns to the same board after a reload', async () => {
    const ana = await Player.arrive([stageWith()]);
    await ana.send(ana.nextSwap());
    await boost(ana, 'shuffle');
    const { view } = ana;
    await ana.socket.close();
    ana.host.evictIdle();
    expect((await ana.summary()).liveRun).toEqual({ runId: ana.runId, stage: 1 });
    await ana.reconnect();
    expect(ana.socket.heard('run.state')).toEqual([{ type: 'run.state', view, steps: [] }]);
  });

  test('moves the run to a second tab, and the first is told', async () => {
    const ana = await Player.arrive();
    const first = ana.socket;
    await ana.reconnect();
    expect([first.dismissal, first.isOpen]).toEqual(['replaced', false]);
    expect(await ana.send(ana.nextSwap())).toEqual({ result: null });
  });

  test("cannot enter another's run, nor one that was never opened", async () => {
    const ana = await Player.arrive();
    const bia = await Guest.arrive(ana.host);
    const intruder = await bia.join('run', ana.runId);
    expect([intruder.dismissal, intruder.heard('run.state')]).toEqual(['forbidden', []]);
    expect((await bia.join('run', 'demo.nowhere')).dismissal).toBe('not_found');
    expect(ana.socket.isOpen).toBe(true);
    expect(Object.keys(ana.host.storage())).not.toContain('run/demo.nowhere');
  });

  test('gets steps that lead from each board to the next', async () => {
    const ana = await Player.arrive();
    await ana.playOut();
    const [first, ...rest] = ana.socket.heard('run.state');
    const steps = rest.flatMap((state) => state.steps);
    expect(steps.reduce(applyStep, first.view.board)).toEqual(ana.view.board);
  });

  test('never sees the seed', async () => {
    const ana = await Player.arrive();
    const started = await ana.guest.command({ type: 'fusion.start', stage: 1 });
    await boost(ana, 'remix');
    await boost(ana, 'revive');
    await ana.playOut();
    const { seed } = ana.log[0].data;
    expect(seed).toMatch(/^[0-9a-f]{32}$/);
    expect(JSON.stringify([started, ana.socket.frames, await ana.summary()])).not.toContain(seed);
  });
});

describe('consent', () => {
  test('is needed to start a run, and to return to a live one', async () => {
    const { guest, host, runId } = await Player.arrive();
    const start = (who) => who.command({ type: 'fusion.start', stage: 1 });
    const stored = host.storage();
    expect((await start(await Guest.arrive(host))).error.code).toBe('consent_required');
    expect(host.storage()).toEqual(stored);

    await guest.command({ type: 'consent.withdraw' });
    expect((await start(guest)).error.code).toBe('consent_required');
    await guest.command({ type: 'consent.accept' });
    expect((await start(guest)).result.runId).toBe(runId);
  });
});

describe('an erasure', () => {
  test('ends the live run, whose settlement brings no progress back', async () => {
    const ana = await Player.arrive();
    await ana.guest.command({ type: 'privacy.erase' });
    await ana.host.settle();
    expect(ana.view.status).toEqual({ type: 'lost', reason: 'abandoned' });
    await ana.host.advance(8 * DAY_MS);
    expect(ana.log.map(({ data }) => data.type)).toEqual(['run.open', 'run.abandon']);
    const kept = Object.entries(ana.host.storage()[`player/demo.${ana.guest.playerId}`]);
    const beyondTheLedger = kept.filter(([key]) => !key.startsWith('ledger:'));
    expect(JSON.stringify(beyondTheLedger)).not.toContain(ana.runId);
    expect(ana.host.faults).toEqual([]);
  });

  test('that crosses with the end of a run leaves that end as it was', async () => {
    const ana = await Player.arrive();
    await ana.send({ type: 'run.give-up' });
    const { log } = ana;
    await ana.host.rooms.call(runParty, ana.runId, { type: 'run.abandon' });
    expect(ana.log).toEqual(log);
  });
});

describe('bad input', () => {
  const idle = ({ board }) => [0, 1, 2, 3].find((from) => !isLegalSwap(board, from, from + 1));

  test.each([
    [
      'a swap that matches nothing',
      'no_match',
      (ana) => ({ from: idle(ana.view), to: idle(ana.view) + 1 }),
    ],
    ['a swap of distant cells', 'not_neighbours', () => ({ from: 0, to: 9 })],
    ['a replayed move', 'stale_turn', () => ({ turn: 0 })],
    ['a move from the future', 'stale_turn', () => ({ turn: 2 })],
    ['a cell off any board', 'bad_request', () => ({ to: 64 })],
    ['a fraction of a cell', 'bad_request', () => ({ from: 0.5 })],
    ['a score from the client', 'bad_request', () => ({ score: 9999 })],
    ['a time from the client', 'bad_request', () => ({ at: 0 })],
    [
      'a booster that nobody paid for',
      'bad_request',
      () => ({ type: 'run.boost', booster: 'remix', from: undefined, to: undefined }),
    ],
    ["the server's own action", 'bad_request', () => ({ type: 'run.abandon' })],
  ])('such as %s gets %s, and changes nothing', async (_, code, changes) => {
    const ana = await Player.arrive([stageWith()]);
    await ana.send(ana.nextSwap());
    const stored = ana.host.storage();
    expect((await ana.send({ ...ana.nextSwap(), ...changes(ana) })).error.code).toBe(code);
    expect(ana.host.storage()).toEqual(stored);
    expect(ana.socket.heard('run.state')).toHaveLength(2);
    expect(await ana.send(ana.nextSwap())).toEqual({ result: null });
  });
});

describe('the log', () => {
  test('opens with the rules, the configuration and the seed, names nobody, and replays', async () => {
    const ana = await Player.arrive();
    await ana.playOut();
    const { log } = ana;
    expect(log[0].data).toMatchObject({ rules: 1, settings: DEFAULT_SETTINGS, stage: STAGES[0] });
    expect(log).toHaveLength(1 + ana.view.turn);
    expect(JSON.stringify(log)).not.toContain(ana.guest.playerId);
    expect(viewOf(replay(log).value)).toEqual(ana.view);
  });

  test('does not replay once a move is changed, even under a new hash', async () => {
    const ana = await Player.arrive([HOPELESS]);
    await ana.playOut();
    const [header, first, last] = ana.log;
    const data = { ...last.data, to: last.data.from };
    expect(replay([header, first, { ...last, data }]).error.message).toMatch(/2 .* was changed/);
    expect(replay([header, first, link(first, 0, data)]).error.message).toMatch(/breaks the rules/);
  });

  test('of other rules voids its run, and frees the player', async () => {
    const ana = await Player.arrive();
    const header = link(undefined, 0, { ...ana.log[0].data, rules: 0 });
    const room = `run/${ana.runId}`;
    const key = Object.keys(ana.host.storage()[room]).find((it) => it.startsWith('log:'));
    await ana.host.load({ [room]: { [key]: JSON.stringify([1, header]) } });
    ana.host.restart();
    await ana.reconnect();
    expect(ana.socket.dismissal).toBe('unreadable_log');
    expect((await ana.summary()).liveRun).toBeNull();
  });
});

describe('05 Gameplay A', () => {
  const room = (ana) => `run/${ana.runId}`;

  test('Persistência: battle holds stageId, seed, movesLeft and score after each move', async () => {
    const ana = await Player.arrive([stageWith()]);
    await ana.send(ana.nextSwap());
    const [, battle] = JSON.parse(ana.host.storage()[room(ana)].battle);
    const { seed } = ana.log[0].data;
    expect(battle).toEqual({ stageId: 1, seed, movesLeft: 19, score: ana.view.score });
  });

  test('Sem dessync de score: a replay that ends on another score voids the run, and gives its boosters back', async () => {
    const ana = await Player.arrive([stageWith()]);
    const { items } = await ana.guest.me();
    await boost(ana, 'shuffle');
    const [format, battle] = JSON.parse(ana.host.storage()[room(ana)].battle);
    await ana.host.load({
      [room(ana)]: { battle: JSON.stringify([format, { ...battle, score: 1 }]) },
    });
    ana.host.restart();
    await ana.reconnect();
    expect(ana.socket.dismissal).toBe('unreadable_log');
    expect(await ana.guest.me()).toMatchObject({ items, fusion: { liveRun: null } });
  });
});

describe('a crash', () => {
  test('after any move loses nothing: the run ends as it would have', async () => {
    const calm = await Player.arrive();
    await calm.playOut();

    const ana = await Player.arrive();
    for (const { data } of calm.log.slice(1)) {
      const intent = { ...data, at: undefined };
      ana.host.crashAtStep(1);
      expect(await ana.send(intent)).toEqual({});
      await ana.reconnect();
      expect((await ana.send(intent)).error.code).toMatch(/stale_turn|run_over/);
    }
    await ana.host.advance(60_000);
    expect(ana.view).toEqual(calm.view);
    expect((await ana.summary()).bestScores).toEqual({ 1: calm.view.score });
    expect(ana.host.faults).toEqual([]);
  });

  test('at any step from the start to the settlement leaves one run, recorded', async () => {
    const stages = [stageWith({ goals: [{ type: 'score', target: 1 }] })];
    for (let step = 1; ; step++) {
      const { host } = await Player.arrive(stages);
      const bia = await Guest.arrive(host);
      await bia.command({ type: 'consent.accept' });
      host.crashAtStep(step);
      const start = () => bia.command({ type: 'fusion.start', stage: 1 }, 'one-key');
      await start().catch(start);
      await host.advance(60_000);
      const player = await Player.start(bia, 1).catch(() => Player.start(bia, 1));
      await player.send(player.nextSwap());
      await host.advance(60_000);
      const survived = host.willCrash;
      host.crashAtStep(Infinity);

      await player.reconnect();
      expect(player.socket.heard('run.settled')).toHaveLength(1);
      expect((await player.summary()).bestScores[1]).toBe(player.view.score);
      expect(Object.keys(host.storage()).filter((key) => key.startsWith('run/'))).toHaveLength(2);
      if (survived) return expect(step).toBeGreaterThan(10);
    }
  });
});
