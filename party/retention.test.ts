import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { ask, Duel } from './arena/testing/duel.ts';
import { drawClanCode } from './clans/rules/code.ts';
import { playChallenge } from './fusion/testing/challenge.ts';
import { easyStages, Player } from './fusion/testing/player.ts';
import { restore, saveRecoveryCode, signedIn } from './identity/testing/sign-in.ts';
import { buyer, placeOrder, simulate } from './payments/testing/buyer.ts';
import { seededChance } from './platform/chance.ts';
import type { MemoryHost } from './platform/hosts/memory.ts';
import { DAY_MS } from './platform/rules/time.ts';
import { configure, Guest, http, OPERATOR, testArcade } from './testing/arcade.ts';

let host: MemoryHost;
beforeEach(() => void (host = testArcade()));
afterEach(() => expect(host.faults).toEqual([]));

const days = (count: number) => host.advance(count * DAY_MS);
const roomsOf = (party: string) =>
  Object.keys(host.storage()).filter((room) => room.startsWith(`${party}/`));
const recordsOf = ({ playerId }: Guest) => host.storage()[`player/demo.${playerId}`] ?? {};
const keysOf = (guest: Guest, prefix: string) =>
  Object.keys(recordsOf(guest)).filter((key) => key.startsWith(prefix));
const admin = (path: string, body?: object) =>
  http(host, `/api/admin/partners/demo/${path}`, body, OPERATOR);
const listed = async () => (await admin('players')).body.rows.map(({ playerId }) => playerId);

/** Accepts the terms, and looks at Dragon Fusion's home. */
async function visitor(): Promise<Guest> {
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'home.enter' });
  return guest;
}

describe('a visitor with nothing to lose', () => {
  test('is in no room 30 days after leaving, or after the stage that they left has ended', async () => {
    const [looker, quitter] = [await visitor(), await visitor()];
    await (await Player.start(quitter, 1)).socket.close();
    await days(29);
    expect(await listed()).toHaveLength(2);
    await days(9);
    expect([...roomsOf('player'), ...roomsOf('run')]).toEqual([]);
    const stored = JSON.stringify(host.storage());
    for (const { playerId } of [looker, quitter]) expect(stored).not.toContain(playerId);
  });

  test('goes on the same day though their counts were sent late, after an outage', async () => {
    await visitor();
    await host.settle();
    host.stop();
    await days(20);
    host.start();
    await days(9);
    expect(await listed()).toHaveLength(1);
    await days(2);
    expect([roomsOf('player'), await listed()]).toEqual([[], []]);
  });

  test('comes back with the same session to the same gifts, and is asked for consent again', async () => {
    const guest = await visitor();
    const before = await guest.me();
    await days(31);
    expect((await guest.me()).standing.hasConsent).toBe(false);
    await guest.command({ type: 'consent.accept' });
    const { me } = await guest.command({ type: 'home.enter' });
    expect([me.balances, me.items]).toEqual([before.balances, before.items]);
    expect(await listed()).toEqual([guest.playerId]);
  });

  test('stays for as long as they look in, or keep a page open', async () => {
    const [regular, watcher] = [await visitor(), await visitor()];
    await watcher.join('player', `demo.${watcher.playerId}`);
    await days(20);
    await regular.me();
    await days(20);
    expect(roomsOf('player')).toHaveLength(2);
    await days(11);
    expect(await listed()).toEqual([watcher.playerId]);
  });

  test('is deleted only once the list has heard of it', async () => {
    const guest = await visitor();
    await host.advance(30 * DAY_MS - 1);
    host.unreachable.add('list');
    await host.advance(60 * 60_000);
    expect(keysOf(guest, 'outbox:')).toHaveLength(1);
    host.unreachable.clear();
    host.faults.length = 0;
    await days(1);
    expect([roomsOf('player'), await listed()]).toEqual([[], []]);
  });
});

describe('a guest who has played', () => {
  test('loses nothing while their session lasts, and then leaves only a ledger', async () => {
    await configure(host, { fusion: { stages: easyStages(2) } });
    const guest = await visitor();
    await guest.command({ type: 'profile.rename', nickname: 'Aninha' });
    await guest.command({ type: 'clan.create', name: 'Brasas', emblem: 'fire' });
    const run = await Player.start(guest, 1);
    await run.playOut();
    await run.socket.close();
    const ledger = keysOf(guest, 'ledger:');
    await days(399);
    expect(recordsOf(guest)['slice:fusion']).toContain('"starsByStage":{"1":3}');
    expect(await listed()).toEqual([guest.playerId]);

    await days(10);
    expect((await guest.http('/api/me')).body.error.code).toBe('expired_token');
    expect(JSON.stringify(host.storage())).not.toContain('Aninha');
    expect([await listed(), roomsOf('clan')]).toEqual([[], []]);
    await days(1000);
    expect(keysOf(guest, 'ledger:')).toEqual(expect.arrayContaining(ledger));
  });

  test('keeps a lost match for as long, and its log outlives them', async () => {
    const { a: loser, b: winner } = await Duel.start(host);
    await loser.socket.send({ type: 'match.resign' });
    host.cutSockets();
    const log = await http(host, `/api/matches/${loser.matchId}`);
    await days(399);
    expect(await listed()).toEqual(
      expect.arrayContaining([loser, winner].map(({ guest }) => guest.playerId)),
    );
    await days(2);
    expect(recordsOf(loser.guest)).toEqual({});
    expect(await http(host, `/api/matches/${loser.matchId}`)).toEqual({ ...log, status: 200 });
    expect((await admin(`matches/${loser.matchId}`)).status).toBe(200);
  });
});

describe('never given up', () => {
  const kinds: Record<string, () => Promise<Guest>> = {
    'signed in': () => signedIn(host),
    'was shown a recovery code': async () => {
      const guest = await visitor();
      await guest.http('/api/me/recovery-code', {});
      return guest;
    },
    'has paid': async () => {
      const guest = await buyer(host);
      await simulate(guest, await placeOrder(guest));
      return guest;
    },
    'holds $VIRA that can be redeemed': async () => {
      const guest = await visitor();
      await guest.grant({ amount: 5, origin: 'earned' });
      return guest;
    },
    'is suspended': async () => {
      const guest = await visitor();
      await admin(`players/${guest.playerId}/suspend`, { reason: 'Cheating' });
      return guest;
    },
  };

  test.each(Object.keys(kinds))('is a player who %s', async (kind) => {
    const guest = await kinds[kind]();
    await days(1);
    const { wallet, head } = recordsOf(guest);
    await days(2000);
    expect(recordsOf(guest)).toMatchObject({ wallet, head });
    expect(await listed()).toEqual([guest.playerId]);
    expect(recordsOf(guest).agenda).toContain('"deadlines":{}');
  });

  test('so a recovery code opens its account years later', async () => {
    const guest = await visitor();
    const code = await saveRecoveryCode(guest);
    await days(2000);
    expect((await restore(host, code)).body.playerId).toBe(guest.playerId);
  });
});

test('an erasure is remembered for as long as the sessions that it ended', async () => {
  const guest = await visitor();
  await guest.command({ type: 'privacy.erase' });
  await days(399);
  expect((await guest.http('/api/me')).body.error.code).toBe('invalid_token');
  await days(2);
  expect(roomsOf('player')).toEqual([]);
});

test("a player's keys hold for 30 days and go within 60, and a partner's stay", async () => {
  const ana = await buyer(host);
  const buy = async () => (await ana.command({ type: 'shop.buy', sku: 'golden-goal' }, 'buy')).me;
  await ana.grant({ amount: 7 }, 'promotion');
  await days(1);
  for (let n = 0; n < 130; n++) await ana.command({ type: 'consent.accept' });
  const { items } = await buy();
  await days(29.5);
  expect(keysOf(ana, 'command:').length).toBeGreaterThan(131);
  expect((await buy()).items).toEqual(items);
  await days(30);
  expect([keysOf(ana, 'command:'), keysOf(ana, 'sweep')]).toEqual([
    ['command:partner promotion'],
    [],
  ]);
});

describe('what a game leaves', () => {
  test("a stage's log goes after 30 days, and its stars stay", async () => {
    await configure(host, { fusion: { stages: easyStages(2) } });
    const run = await Player.start(await visitor(), 1);
    await run.playOut();
    await days(29);
    expect((await http(host, `/api/runs/${run.runId}`)).status).toBe(200);
    await days(2);
    expect((await http(host, `/api/runs/${run.runId}`)).status).toBe(404);
    expect(roomsOf('run')).toEqual([]);
    expect((await run.summary()).progress.starsByStage).toEqual({ 1: 3 });
  });

  test.each(['mirror', 'ghost', 'friend'])(
    'a %s challenge is replayed for 90 days, and is not offered after that',
    async (kind) => {
      const guest = await visitor();
      const { runId } = await playChallenge(guest, kind, { moves: 1 });
      const attempt = async () => {
        const { lastMirror, ghostReplay, friendRun } = (await guest.me()).challenge;
        return lastMirror ?? ghostReplay ?? friendRun;
      };
      await days(90);
      const { bracketId } = await attempt();
      expect((await guest.http(`/api/me/brackets/${bracketId}/replay`)).status).toBe(200);
      expect((await http(host, `/api/runs/${runId}`)).status).toBe(200);
      await days(2);
      expect(await attempt()).toBeNull();

      // This still writes to the bracket.
      await guest.command({ type: 'profile.rename', nickname: 'Aninha' });
      await days(8);
      expect(['run', 'bracket', 'draw'].flatMap(roomsOf)).toEqual([]);
    },
  );

  test('a mistyped code and a spent invite go after a week, and a clan that has a member stays', async () => {
    const [guest, founder] = [await visitor(), await visitor()];
    await founder.command({ type: 'clan.create', name: 'Brasas', emblem: 'fire' });
    const clans = roomsOf('clan');
    const lobby = await ask(guest, 'friend');
    const { code } = lobby.heard('invite.create')[0];
    await guest.command({ type: 'challenge.enter', kind: 'friend', code });
    await guest.command({ type: 'clan.join', code: drawClanCode(seededChance(9)) });
    const left = () => ['invite', 'bracket', 'clan'].flatMap(roomsOf);
    await days(6);
    expect(left()).toHaveLength(4);
    await days(2);
    expect(left()).toEqual(clans);
  });
});
