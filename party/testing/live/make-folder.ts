// Uses a real server as players and partners would, and keeps its folder as a fixture:
//   node --import tsx party/testing/live/make-folder.ts party/testing/fixtures/folder-N
// A fixture is made once, when its format is released, and never again.
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { MatchView } from '../../arena/rules/view.ts';
import { cardsOf } from '../../arena/testing/table.ts';
import { greedyBot } from '../../fusion/rules/bots/greedy.ts';
import { swapBy } from '../../fusion/rules/bots/play-out.ts';
import type { RunView } from '../../fusion/rules/view.ts';
import { partnerToken, TEST_KEYS } from '../../identity/testing/sign-in.ts';
import { seededChance } from '../../platform/chance.ts';
import { buildArcade } from '../../tools/build.ts';
import { backup } from '../../tools/data/backup.ts';
import { LivePlayer, type LiveSocket } from './player.ts';
import { eventually, LiveServer } from './server.ts';

const [target] = process.argv.slice(2);
if (!target) throw new Error('Name the fixture, with no extension.');
const folder = await mkdtemp(path.join(tmpdir(), 'vira-fixture-'));
const data = path.join(folder, 'data');
await buildArcade(folder);
const server = await LiveServer.start(folder, data);

/** Plays cards by letter. */
async function duel(players: LivePlayer[], letters: string): Promise<[string, LiveSocket[]]> {
  const lobbies = await Promise.all(players.map((it) => it.join('lobby', 'demo.classic')));
  for (const lobby of lobbies) await lobby.send({ type: 'match.create', opponent: 'human' });
  const matchId = String(await lobbies[0]?.latest<string>('matchId'));
  const sockets = await Promise.all(players.map((it) => it.join('match', matchId)));
  for (const [played, card] of cardsOf(letters).entries()) {
    const [socket, turn] = await eventually(async () => {
      for (const socket of sockets) {
        const { clock, you, turn, phase } = await socket.latest<MatchView>('view');
        const isNext = 2 * (turn - 1) + Number(phase === 'defence') === played;
        if (isNext && clock && clock.seat === you?.seat) return [socket, turn] as const;
      }
      return undefined;
    });
    await socket.send({ type: 'turn.play', turn, card });
  }
  return [matchId, sockets];
}

async function playStage(player: LivePlayer, moves = Infinity): Promise<RunView> {
  const { runId } = await player.command<{ runId: string }>({ type: 'fusion.start', stage: 1 });
  const socket = await player.join('run', runId);
  const chance = seededChance(7);
  for (let made = 0; ; made++) {
    const view = await socket.latest<RunView>('view');
    if (made === moves || view.status.type !== 'playing') return view;
    await socket.send(swapBy(greedyBot, view, chance));
  }
}

try {
  await server.admin('', { id: 'acme', origins: ['https://acme.example'] });
  const { key: apiKey } = await server.admin<{ key: string }>('/acme/api-keys', { name: 'Shop' });
  await server.admin('/acme/grants', { subject: 'caio', amount: 70 });
  const [{ kid, secret }] = TEST_KEYS as [{ kid: string; alg: 'HS256'; secret: string }];
  await server.admin('/demo/signing-keys', { kid, secret });

  const ana = await LivePlayer.arrive(server, 'demo', await partnerToken({ sub: 'ana' }));
  await ana.command({ type: 'consent.accept' });
  await ana.command({ type: 'profile.rename', nickname: 'Aninha' });
  await ana.pay(await ana.order());
  await ana.command({ type: 'shop.buy', sku: 'golden-goal' }, 'first-card');
  const won = await playStage(ana);
  if (won.status.type !== 'won') throw new Error('The bot lost the stage. Run this again.');
  await ana.command({ type: 'clan.create', name: 'Brasas', emblem: 'fire' });

  const bia = await LivePlayer.arrive(server);
  const recoveryCode = await bia.prepare();
  const [finishedMatch, [, resigning]] = await duel([ana, bia], 'lr');
  await resigning?.send({ type: 'match.resign' });
  for (const it of [ana, bia]) await eventually(async () => !(await it.me()).arena.liveMatch);
  const { board } = await playStage(bia, 1);
  await bia.order();
  const [liveMatch] = await duel([ana, bia], 'lr cc l');

  const log = await server.call<{ entries: { hash: string }[] }>(`/api/matches/${finishedMatch}`);
  const facts = {
    ana: ana.session.playerId,
    bia: bia.session,
    recoveryCode,
    apiKey,
    finishedMatch,
    head: log.entries.at(-1)?.hash,
    liveMatch,
    stage: { stars: won.status.stars, score: won.score },
    board,
    ledger: (await ana.export()).ledger,
  };
  // Taken from a running server, so that it has write-ahead logs too.
  await backup(data, path.join(folder, 'archive'));
  await copyFile(path.join(folder, 'archive'), `${target}.tar.gz`);
  await writeFile(`${target}.json`, JSON.stringify({ at: Date.now(), ...facts }));
} finally {
  await server.served.stop();
  await rm(folder, { recursive: true });
}
