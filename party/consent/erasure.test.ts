import { expect, test } from 'vitest';
import { ask, Duel, liveMatchOf } from '../arena/testing/duel.ts';
import { stageWith } from '../fusion/rules/testing/fixtures.ts';
import { Player } from '../fusion/testing/player.ts';
import { restore, saveRecoveryCode, signedIn, signIn } from '../identity/testing/sign-in.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';

const ANA = {
  sub: 'acme-user-0042',
  email: 'ana.lima@example.com',
  cpf: '52998224725',
  nickname: 'Ana do Site',
};
const NICKNAME = 'Aninha Dez';
const TYPED_EMAIL = 'ana.paga@example.com';
const PERSONAL = [...Object.values(ANA), NICKNAME, TYPED_EMAIL];

const ERASE = { type: 'privacy.erase' };
const ORDER = { type: 'pix.order', pack: 'handful', centavos: 490 };

/** Carries out a command that must succeed, and lets its letters arrive. */
async function must(guest, command) {
  const { result, error } = await guest.command(
    command,
    `${command.type}-${guest.host.clock.now()}`,
  );
  expect(error).toBeUndefined();
  await guest.host.advance(1000);
  return result;
}

async function payingGuest() {
  const host = testArcade();
  const stages = [stageWith({ goals: [{ type: 'score', target: 1 }] })];
  await configure(host, { fusion: { stages }, pix: { requireCpf: true } });
  const guest = await Guest.arrive(host);
  await must(guest, { type: 'consent.accept', adsPersonalized: true, locale: 'pt-BR' });
  await must(guest, { type: 'profile.rename', nickname: NICKNAME });
  const code = await saveRecoveryCode(guest);
  const { orderId } = await must(guest, { ...ORDER, email: TYPED_EMAIL, cpf: '529.982.247-25' });
  return { host, guest, code, orderId };
}

async function veteran() {
  const { host, guest, orderId } = await payingGuest();
  await must(guest, { type: 'pix.simulate', orderId });
  const ana = await signIn(guest, ANA);
  await ana.grant({ amount: 400, origin: 'earned' });
  const request = await must(ana, { type: 'catalogue.redeem', item: 'sample-snack', price: 150 });
  const duel = await Duel.between([ana, await Guest.arrive(host)]);
  await duel.play('lr');
  await [duel.a, duel.b].find((it) => it.guest !== ana).socket.send({ type: 'match.resign' });
  const run = await Player.start(ana, 1);
  await run.playOut();
  await host.advance(1000);
  return { host, ana, orderId, request, matchId: duel.a.matchId, score: run.view.score };
}

/** Each personal detail that some room still stores, with the place. */
const leaks = (host) =>
  Object.entries(host.storage()).flatMap(([room, records]) =>
    Object.entries(records).flatMap(([key, text]) =>
      PERSONAL.filter((it) => `${room} ${key} ${text}`.includes(it)).map(
        (it) => `${it} in ${room} ${key}`,
      ),
    ),
  );

const ledgerOf = ({ host, playerId }) =>
  Object.entries(host.storage()[`player/demo.${playerId}`]).filter(([key]) =>
    key.startsWith('ledger:'),
  );

test('a player who has used every feature finds it all in their export', async () => {
  const { ana, orderId, request, matchId, score } = await veteran();
  const { body } = await ana.http('/api/me/export');
  const { code } = (await ana.http(`/api/me/redemptions/${request.id}/code`)).body;
  for (const detail of [...PERSONAL, matchId]) expect(JSON.stringify(body)).toContain(detail);
  expect(body.records).toMatchObject({
    consent: { termsAccepted: true, adsPersonalized: true, termsVersion: '1' },
    fusion: { bestScores: { 1: score } },
  });
  expect(body.journal.map(({ data }) => data)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ event: 'accepted', locale: 'pt-BR' }),
      expect.objectContaining({ event: 'paid', orderId, centavos: 490 }),
      expect.objectContaining({ id: request.id, code: expect.stringContaining(code) }),
    ]),
  );
  expect(body.ledger).toHaveLength(ledgerOf(ana).length);
});

test('after their erasure no room names them, their token is dead, and the ledger stays', async () => {
  const { host, ana } = await veteran();
  const ledger = ledgerOf(ana);
  expect(new Set(leaks(host).map((it) => it.split(' in ')[0]))).toEqual(new Set(PERSONAL));
  expect(ledger.length).toBeGreaterThan(3);

  await must(ana, ERASE);
  expect(leaks(host)).toEqual([]);
  expect(ledgerOf(ana)).toEqual(ledger);
  for (const path of ['/api/me', '/api/me/export', '/api/me/statement', '/api/me/redemptions']) {
    expect((await ana.http(path)).body.error.code).toBe('invalid_token');
  }
  expect((await signedIn(host, ANA)).playerId).not.toBe(ana.playerId);
  expect(host.faults).toEqual([]);
});

test('a guest erased with a Pix pending leaves no payer behind, and their code opens nothing', async () => {
  const { host, guest, code } = await payingGuest();
  await must(guest, ERASE);
  expect(leaks(host)).toEqual([]);
  expect((await restore(host, code)).body.error.code).toBe('unknown_recovery_code');
  expect(host.faults).toEqual([]);
});

test('a player erased in mid-match leaves no name in it, then or when it ends', async () => {
  const { host, ana } = await veteran();
  await Duel.between([ana, await Guest.arrive(host)]);
  await host.settle();
  expect(leaks(host).join()).toContain(`${NICKNAME} in match/`);
  await must(ana, ERASE);
  expect(leaks(host)).toEqual([]);
  await host.advance(600_000);
  expect([leaks(host), host.faults]).toEqual([[], []]);
});

test('an erasure that one feature refuses for now erases nothing', async () => {
  const { host, ana } = await veteran();
  await ana.grant({ amount: 800, origin: 'earned' });
  await must(ana, { type: 'catalogue.redeem', item: 'sample-shirt', price: 800 });
  const stored = host.storage();
  expect((await ana.command(ERASE)).error.code).toBe('redemption_open');
  expect(host.storage()).toEqual(stored);
});

test('an erased player is given no new match, by the queue that they were in or by a rematch', async () => {
  const duel = await Duel.start();
  const { host, a, b } = duel;
  await a.guest.command(ERASE);
  await duel.play('lr');
  await b.socket.send({ type: 'match.resign' });
  await b.socket.send({ type: 'match.rematch' });
  expect((await a.socket.send({ type: 'match.rematch' })).error.code).toBe('player_erased');
  expect(await liveMatchOf(b.guest)).toBeNull();

  const [gone, next] = [await Guest.arrive(host), await Guest.arrive(host)];
  const queueing = await ask(gone, 'human');
  await gone.command(ERASE);
  expect((await ask(next, 'human')).heard('lobby.waiting')).toHaveLength(1);
  expect(queueing.dismissal).toBe('player_erased');
});
