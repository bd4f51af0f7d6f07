import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../../platform/rules/time.ts';
import { configure, Guest, testArcade } from '../../../testing/arcade.ts';
import { boost } from '../../testing/boost.ts';
import { Player } from '../../testing/player.ts';
import { BOOSTERS } from '../intent.ts';
import { isLegalSwap } from '../swap.ts';
import { stageWith } from '../testing/fixtures.ts';
import { DEFAULT_BOOSTERS as TERMS } from './config.ts';

const STARTER = {
  gold: 300,
  gems: 30,
  energy: 50,
  ...Object.fromEntries(BOOSTERS.map((it) => [it, 1])),
};

async function arrive(stage = {}, { starter = STARTER, booster = {} } = {}) {
  const host = testArcade();
  await configure(host, { fusion: { stages: [stageWith(stage)], energy: { starter }, booster } });
  return Player.start(await Guest.arrive(host), 1);
}

async function goods({ guest }) {
  const { balances, booster } = await guest.me();
  return { gold: balances.gold, gems: balances.gems, ...booster.inventoryBoosters };
}

const paying = (booster) => ({ price: TERMS[booster].price });
const declined = ({ socket }) => socket.heard('run.declined').map(({ problem }) => problem.code);
const summary = async ({ guest }) => (await guest.me()).booster;
const swap = (player) => player.send(player.nextSwap());

describe('05 Gameplay A', () => {
  test.each(['shuffle', 'remix'])(
    'Boosters: %s changes the board, and takes one from the stock and no move',
    async (booster) => {
      const ana = await arrive();
      const [{ board, movesLeft }, before] = [ana.view, await goods(ana)];
      await boost(ana, booster);
      expect(ana.view.board).not.toEqual(board);
      expect(ana.view.movesLeft).toBe(movesLeft);
      await ana.send({ type: 'run.give-up' });
      expect(await goods(ana)).toEqual({ ...before, [booster]: 0 });
    },
  );

  test('Boosters: the price that was shown pays for one, and leaves the stock alone', async () => {
    const ana = await arrive();
    const before = await goods(ana);
    await boost(ana, 'shuffle', paying('shuffle'));
    expect(ana.view.tally.boosters.shuffle).toBe(1);
    expect(await goods(ana)).toEqual({ ...before, gold: 200 });
  });
});

describe('06 Gameplay B', () => {
  test('Desfazer: it takes back the last move, for its cost', async () => {
    const ana = await arrive({ kit: 'b' });
    await swap(ana);
    await boost(ana, 'undo', paying('undo'));
    expect(ana.view).toMatchObject({ movesLeft: 20, score: 0, canUndo: false });
    expect((await goods(ana)).gold).toBe(210);
  });

  test('Desfazer reproduz estado anterior com exatidão: the same move then plays out the same, even after a restart', async () => {
    const ana = await arrive({ kit: 'b' });
    await swap(ana);
    const [before, { from, to }] = [ana.view, ana.nextSwap()];
    await ana.send({ type: 'run.swap', from, to });
    const { steps } = ana.socket.heard('run.state').at(-1);
    await boost(ana, 'undo');
    ana.host.restart();
    await ana.reconnect();
    const tally = { ...before.tally, boosters: { ...before.tally.boosters, undo: 1 } };
    expect(ana.view).toEqual({ ...before, tally, turn: 3, canUndo: false });
    await ana.send({ type: 'run.swap', from, to });
    expect(ana.socket.heard('run.state').at(-1).steps).toEqual(steps);
  });

  test('Dica: it marks a possible move without making it, and a reconnection keeps it', async () => {
    const ana = await arrive({ kit: 'b' });
    const { board } = ana.view;
    await boost(ana, 'hint');
    await ana.reconnect();
    expect(ana.view).toMatchObject({ board, movesLeft: 20, score: 0 });
    expect(isLegalSwap(board, ana.view.hint.from, ana.view.hint.to)).toBe(true);
  });

  test("Turbo: it adds half to the score for ten minutes of the server's time", async () => {
    const scoreAfter = async (ms) => {
      const ana = await arrive({ kit: 'b' });
      await boost(ana, 'turbo');
      await ana.host.advance(ms);
      await swap(ana);
      return ana.view.score;
    };
    expect(await scoreAfter(10 * MINUTE_MS - 1)).toBe(1.5 * (await scoreAfter(10 * MINUTE_MS)));
  });

  test('Turbo: it goes on in the next run, and cannot be paid for twice at once', async () => {
    const ana = await arrive({ kit: 'b' });
    await boost(ana, 'turbo');
    const { turboUntil } = ana.view;
    await ana.send({ type: 'run.give-up' });
    const next = await Player.start(ana.guest, 1);
    expect(next.view.turboUntil).toBe(turboUntil);
    expect((await boost(next, 'turbo', paying('turbo'))).error.code).toBe('turbo_active');
    await ana.host.advance(10 * MINUTE_MS);
    await boost(next, 'turbo', paying('turbo'));
    expect(next.view.turboUntil).toBe(turboUntil + 10 * MINUTE_MS);
  });

  test('Limites: a booster waits for its own cooldown, and then for its stock', async () => {
    const ana = await arrive({ kit: 'b' });
    await boost(ana, 'remix');
    expect(Object.keys((await summary(ana)).readyAt)).toEqual(['remix']);
    await ana.host.advance(TERMS.remix.cooldownMs - 1);
    expect((await boost(ana, 'remix', paying('remix'))).error.code).toBe('cooling_down');
    expect((await boost(ana, 'hint')).error).toBeUndefined();
    await ana.host.advance(1);
    expect((await boost(ana, 'remix')).error.code).toBe('booster_not_owned');
    await boost(ana, 'remix', paying('remix'));
    expect(ana.view.tally.boosters.remix).toBe(2);
  });

  test('Limites: a run takes only so many boosters', async () => {
    const ana = await arrive({ kit: 'b' }, { booster: { maxPerRun: 1 } });
    await boost(ana, 'remix');
    expect((await boost(ana, 'hint')).error.code).toBe('booster_limit');
  });

  test('Persistência: inventoryBoosters and activeBuffs outlast a restart, and a buff ends on time', async () => {
    const ana = await arrive({ kit: 'b' });
    await boost(ana, 'turbo');
    const until = ana.view.turboUntil;
    ana.host.restart();
    expect(await summary(ana)).toMatchObject({
      inventoryBoosters: { turbo: 0, hint: 1 },
      activeBuffs: { turbo: { until } },
    });
    await ana.host.advance(10 * MINUTE_MS);
    expect((await summary(ana)).activeBuffs).toEqual({});
  });
});

describe('08 Derrota', () => {
  const stuck = async (stage = {}) => {
    const ana = await arrive({ moves: 1, ...stage });
    await ana.playOut();
    return ana;
  };

  test.each([
    ['an item', {}, { revive: 0 }],
    ['currency', paying('revive'), { gems: 22 }],
  ])('Continue: %s buys 3 more moves, in either kit', async (_, payment, left) => {
    for (const kit of ['a', 'b']) {
      const ana = await stuck({ kit });
      const before = await goods(ana);
      await boost(ana, 'revive', payment);
      expect(ana.view).toMatchObject({ movesLeft: 3, status: { type: 'playing' } });
      expect(await goods(ana)).toEqual({ ...before, ...left });
    }
  });

  test('Continue: one watched video buys 3 more moves, once', async () => {
    const ana = await stuck();
    const before = await goods(ana);
    await ana.guest.grant({ asset: 'video-revive', amount: 1 });
    await boost(ana, 'revive', { video: true });
    expect(ana.view.movesLeft).toBe(3);
    await ana.playOut();
    expect((await boost(ana, 'revive', { video: true })).error.code).toBe('video_required');
    expect(await goods(ana)).toEqual(before);
  });

  test('Desistir: it ends the run with no progress and no payout', async () => {
    const ana = await stuck();
    const [before, { progress }] = [await goods(ana), await ana.summary()];
    await ana.send({ type: 'run.give-up' });
    expect(ana.view.status).toEqual({ type: 'lost', reason: 'out-of-moves' });
    expect(await ana.summary()).toMatchObject({ liveRun: null, lastPayout: null });
    expect([await goods(ana), (await ana.summary()).progress]).toEqual([before, progress]);
  });

  test('Retomada: the same board goes on, even after a restart', async () => {
    const ana = await stuck();
    const { board, nextDrops, score, goals } = ana.view;
    ana.host.restart();
    await ana.reconnect();
    await boost(ana, 'revive');
    expect(ana.view).toMatchObject({ board, nextDrops, score, goals, movesLeft: 3 });
  });

  test('Limite: a run is continued twice at most', async () => {
    const ana = await stuck();
    for (const revivesLeft of [1, 0]) {
      await boost(ana, 'revive', paying('revive'));
      expect(ana.view.revivesLeft).toBe(revivesLeft);
      await ana.playOut();
    }
    expect(ana.view.status).toEqual({ type: 'lost', reason: 'out-of-moves' });
    expect((await boost(ana, 'revive', paying('revive'))).error.code).toBe('not_in_run');
    expect((await goods(ana)).gems).toBe(14);
  });

  test('Continue não corrompe estado: the run plays on as one that had those moves all along', async () => {
    const [ana, bia] = [await stuck(), await arrive({ moves: 4 })];
    await boost(ana, 'revive');
    await ana.playOut();
    await bia.playOut();
    const { board, nextDrops, score, goals } = bia.view;
    expect(ana.view).toMatchObject({ board, nextDrops, score, goals });
  });
});

describe('bad input', () => {
  test.each([
    ['a booster not owned', 'booster_not_owned', {}],
    ['too little gold', 'insufficient_balance', paying('remix')],
    ['a lower price', 'price_changed', { price: { gold: 1 } }],
    ['no price at all', 'price_changed', { price: {} }],
    ["the other kit's booster", 'not_in_kit', { booster: 'hint' }],
    ['another run', 'not_in_run', { runId: 'demo.other' }],
    ['a video that was not watched', 'video_required', { booster: 'revive', video: true }],
    ['a video for anything but a revive', 'bad_request', { video: true }],
    ['an unknown booster', 'bad_request', { booster: 'hammer' }],
    ["the device's idea of when Turbo ends", 'bad_request', { booster: 'turbo', until: 9e12 }],
  ])('such as %s gets %s, and changes nothing', async (_, code, changes) => {
    const ana = await arrive({}, { starter: { energy: 50, gold: 5, hint: 1 } });
    const stored = ana.host.storage();
    expect((await boost(ana, 'remix', changes)).error.code).toBe(code);
    expect(ana.host.storage()).toEqual(stored);
  });

  test('such as a booster after consent was withdrawn is refused', async () => {
    const ana = await arrive();
    await ana.guest.command({ type: 'consent.withdraw' });
    expect((await boost(ana, 'remix')).error.code).toBe('consent_required');
  });

  test('such as the same press from two tabs is paid once', async () => {
    const ana = await arrive({ moves: 1 });
    await ana.playOut();
    const answers = await Promise.all([1, 2].map(() => boost(ana, 'revive', paying('revive'))));
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['stale_turn', undefined]);
    expect((await goods(ana)).gems).toBe(22);
  });
});

describe('a grant', () => {
  test.each([
    ['revive', 'moves_left', {}],
    ['undo', 'nothing_to_undo', {}],
    ['remix', 'stale_turn', { turn: 7 }],
  ])('of %s that meets %s costs nothing, not even a cooldown', async (booster, code, changes) => {
    const ana = await arrive({ kit: 'b' });
    const [{ view }, before] = [ana, await goods(ana)];
    await boost(ana, booster, changes);
    await boost(ana, booster, { ...changes, ...paying(booster) });
    expect(declined(ana)).toEqual([code, code]);
    expect([ana.view, await goods(ana), (await summary(ana)).readyAt]).toEqual([view, before, {}]);
  });

  test('of Turbo that the run cannot take leaves no buff behind', async () => {
    const ana = await arrive({ kit: 'b', moves: 1 });
    await ana.playOut();
    await boost(ana, 'turbo');
    expect(declined(ana)).toEqual(['out_of_moves']);
    const { activeBuffs, inventoryBoosters } = await summary(ana);
    expect([activeBuffs, inventoryBoosters.turbo]).toEqual([{}, 1]);
  });

  test('that comes after the end goes back once, each part to its origin', async () => {
    const ana = await arrive({}, { starter: { energy: 50, gold: 40 } });
    await ana.guest.grant({ asset: 'gold', amount: 100, origin: 'earned' });
    ana.host.unreachable.add('run');
    await boost(ana, 'remix', paying('remix'));
    expect((await goods(ana)).gold).toBe(0);
    await ana.send({ type: 'run.give-up' });
    expect((await goods(ana)).gold).toBe(140);

    ana.host.unreachable.clear();
    await ana.host.advance(MINUTE_MS);
    expect(declined(ana)).toEqual(['run_over']);
    const returns = (await ana.guest.ledger()).filter(({ reason }) => reason === 'booster.return');
    expect(returns.map(({ origin, amount }) => [origin, amount])).toEqual([
      ['granted', 40],
      ['earned', 100],
    ]);
  });

  test.each([
    ['used', {}, 1],
    ['declined', { turn: 7 }, 0],
  ])('that is %s is neither lost nor doubled by a crash at any step', async (_, changes, uses) => {
    for (let step = 1; ; step++) {
      const ana = await arrive();
      const order = { turn: 0, ...paying('shuffle'), ...changes };
      const press = () => boost(ana, 'shuffle', order, 'one-key');
      ana.host.crashAtStep(step);
      await press().catch(press);
      await ana.host.advance(MINUTE_MS);
      while ((await ana.summary().catch(() => ana.summary())).liveRun) {
        await ana.reconnect().catch(() => ana.reconnect());
        if (ana.view) await ana.send({ type: 'run.give-up' });
        await ana.host.advance(MINUTE_MS);
      }
      const survived = ana.host.willCrash;
      ana.host.crashAtStep(Infinity);

      await ana.reconnect();
      expect(ana.view.tally.boosters.shuffle).toBe(uses);
      expect((await goods(ana)).gold).toBe(300 - 100 * uses);
      expect(ana.host.faults).toEqual([]);
      if (survived) return expect(step).toBeGreaterThan(8);
    }
  });

  test('is paid for exactly when the run used it, whatever the order of presses, moves and outages', async () => {
    const starter = { energy: 50, ...Object.fromEntries(BOOSTERS.map((it) => [it, 9])) };
    const deeds = fc.constantFrom(...BOOSTERS, 'swap', 'swap', 'wait', 'run', 'player');
    const property = fc.asyncProperty(
      fc.array(deeds, { minLength: 8, maxLength: 16 }),
      async (all) => {
        const ana = await arrive({ kit: 'b', moves: 2 }, { starter });
        const { unreachable } = ana.host;
        for (const deed of [...all, 'end']) {
          if (deed === 'swap') await swap(ana);
          else if (deed === 'end') await ana.send({ type: 'run.give-up' });
          else if (deed === 'run' || deed === 'player') unreachable.add(deed);
          else if (deed === 'wait') unreachable.clear();
          else await boost(ana, deed);
          if (deed === 'wait') await ana.host.advance(MINUTE_MS);
        }
        unreachable.clear();
        await ana.host.advance(2 * MINUTE_MS);
        const { inventoryBoosters: left } = await summary(ana);
        const spent = Object.fromEntries(BOOSTERS.map((it) => [it, 9 - left[it]]));
        expect(spent).toEqual(ana.view.tally.boosters);
      },
    );
    await fc.assert(property, { numRuns: 12 });
  });
});
