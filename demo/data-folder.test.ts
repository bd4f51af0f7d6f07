import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { partnerToken } from '../party/identity/testing/sign-in.ts';
import { firstBrokenLink } from '../party/platform/rules/chain.ts';
import facts from '../party/testing/fixtures/folder-1.json';
import { LivePlayer } from '../party/testing/live/player.ts';
import { LiveServer } from '../party/testing/live/server.ts';
import { restore } from '../party/tools/data/restore.ts';
import { inProject } from '../party/tools/paths.ts';

let data: string, server: LiveServer, ana: LivePlayer, bia: LivePlayer;

// The server's clock starts where the folder's stopped, so nothing in it has expired.
beforeAll(async () => {
  data = await mkdtemp(path.join(tmpdir(), 'vira-data-'));
  await restore(data, inProject('party/testing/fixtures/folder-1.tar.gz'));
  server = await LiveServer.start(inject('built'), data, facts.at);
  ana = await LivePlayer.arrive(server, 'demo', await partnerToken({}, { now: facts.at }));
  bia = new LivePlayer(server, facts.bia);
});

afterAll(async () => {
  await server.served.stop();
  await rm(data, { recursive: true });
});

describe("workerd's data folder of format 1", () => {
  test('plays on in the live match, and keeps the log of the finished one', async () => {
    const sockets = await Promise.all([ana, bia].map((it) => it.join('match', facts.liveMatch)));
    const { turn, clock, history, you } = await sockets[0].latest('view');
    expect(history.map(({ goals }) => goals)).toEqual([1, 0]);
    const defender = sockets[clock.seat === you.seat ? 0 : 1];
    await defender.send({ type: 'turn.play', turn, card: 'right' });
    await expect.poll(async () => (await defender.latest('view')).history.at(2)?.goals).toBe(1);

    const { entries } = await server.call(`/api/matches/${facts.finishedMatch}`);
    expect([entries.at(-1).hash, firstBrokenLink(entries)]).toEqual([facts.head, -1]);
  });

  test('has the player who signs in, with her ledger, progress, clan and keys', async () => {
    expect(ana.session.playerId).toBe(facts.ana);
    await ana.command({ type: 'shop.buy', sku: 'golden-goal' }, 'first-card');
    const { ledger } = await ana.export();
    expect(ledger).toMatchObject(facts.ledger);
    const coins = ledger.filter(({ asset }) => asset === 'vira').map(({ amount }) => amount);
    expect(coins.slice(0, 3)).toEqual([1000, 1100, -500]);

    const me = await ana.me();
    expect(me).toMatchObject({
      balances: { vira: coins.reduce((sum, amount) => sum + amount) },
      items: { 'golden-goal': 1 },
      profile: { nickname: 'Aninha' },
      fusion: {
        progress: { currentStage: 2, starsByStage: { 1: facts.stage.stars } },
        bestScores: { 1: facts.stage.score },
      },
    });
    const clan = await ana.join('clan', `demo.${me.clan.membership.code}`);
    expect(await clan.latest('clan')).toMatchObject({
      name: 'Brasas',
      members: [{ nickname: 'Aninha' }],
    });
  });

  test('has the guest, by her session or her code, with her board and her pending Pix', async () => {
    const body = { partner: 'demo', code: facts.recoveryCode };
    expect((await server.call('/api/session/restore', { body })).playerId).toBe(facts.bia.playerId);
    const { pix, fusion, balances } = await bia.me();
    const run = await bia.join('run', fusion.liveRun.runId);
    expect((await run.latest('view')).board).toEqual(facts.board);
    await bia.pay(pix.order.orderId);
    expect((await bia.me()).balances.vira).toBe(balances.vira + 1100);
  });

  test('has the second partner, with its API key and a grant that waits, and the lists', async () => {
    const headers = { Authorization: `Bearer ${facts.apiKey}` };
    const acme = (route) => server.call(`/api/admin/partners/acme/${route}`, { headers });
    expect((await acme('origins')).origins).toEqual(['https://acme.example']);
    expect(await acme('balances?subject=caio')).toMatchObject({ balances: { vira: 70 } });
    expect((await server.admin('/demo/players?q=anin')).rows).toMatchObject([
      { playerId: facts.ana },
    ]);
    expect((await server.admin('/demo/matches')).rows).toHaveLength(2);
    expect((await server.admin('/demo/orders')).rows).toHaveLength(2);
  });
});
