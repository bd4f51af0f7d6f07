import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fusionCommands } from '../fusion/protocol.ts';
import { SLICES } from '../player/registry.ts';
import { STRANGER } from '../player/rules/standing.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';

const ACCEPT = { type: 'consent.accept' };
const WITHDRAW = { type: 'consent.withdraw' };
const ads = (adsPersonalized) => ({ type: 'consent.ads', adsPersonalized });

const arrive = () => Guest.arrive(testArcade());

async function auditOf(guest) {
  const { journal } = (await guest.http('/api/me/export')).body;
  return journal.filter(({ slice }) => slice === 'consent').map(({ data }) => data);
}

const typesOf = (schema) => schema.options?.flatMap(typesOf) ?? [...schema.shape.type.values];

test('no command of Dragon Fusion, present or future, passes without consent', () => {
  const types = typesOf(fusionCommands);
  expect(types).toContain('daily.claim');
  for (const type of types) {
    const { slice } = SLICES.find(({ name }) => type.startsWith(`${name}.`));
    const { error } = slice.apply(slice.initial, { type }, { standing: STRANGER, config: {} });
    expect([type, error?.code]).toEqual([type, 'consent_required']);
  }
});

test('nothing is stored about a visitor who only looks', async () => {
  const ana = await arrive();
  const stored = ana.host.storage();
  await ana.join('player', `demo.${ana.playerId}`);
  expect((await ana.me()).standing.hasConsent).toBe(false);
  await ana.host.settle();
  expect(ana.host.storage()).toEqual(stored);
});

test('accepting the terms leaves personalised ads off', async () => {
  const ana = await arrive();
  const { me } = await ana.command(ACCEPT);
  expect(me.standing.hasConsent).toBe(true);
  expect(me.consent).toEqual({
    termsAccepted: true,
    adsPersonalized: false,
    termsVersion: '1',
    acceptedAt: ana.host.clock.now(),
    currentVersion: '1',
  });
});

test('the audit record has the version, the time and the locale of every change', async () => {
  const ana = await arrive();
  const start = ana.host.clock.now();
  await ana.command({ ...ACCEPT, termsVersion: '1', locale: 'pt-BR' });
  await ana.host.advance(1000);
  await ana.command({ ...ads(true), locale: 'en' });
  await ana.host.advance(1000);
  await ana.command(WITHDRAW);
  const termsVersion = '1';
  expect(await auditOf(ana)).toEqual([
    { event: 'accepted', termsVersion, adsPersonalized: false, at: start, locale: 'pt-BR' },
    { event: 'ads_changed', termsVersion, adsPersonalized: true, at: start + 1000, locale: 'en' },
    { event: 'withdrawn', termsVersion, adsPersonalized: false, at: start + 2000, locale: null },
  ]);
});

test('new terms ask again, refuse the old version, and never stand in the way of a no', async () => {
  const ana = await arrive();
  await ana.command({ ...ACCEPT, adsPersonalized: true });
  await configure(ana.host, { consent: { termsVersion: '2' } });
  expect((await ana.me()).standing.hasConsent).toBe(false);
  expect((await ana.command({ ...ACCEPT, termsVersion: '1' })).error.code).toBe('terms_changed');
  expect((await ana.command(ads(false))).me.consent.adsPersonalized).toBe(false);
  expect((await ana.command(ads(true))).error.code).toBe('consent_required');
  expect((await ana.command({ ...ACCEPT, termsVersion: '2' })).me.standing.hasConsent).toBe(true);
});

test('whatever a player does, the audit record tells their consent, and repeats add nothing', async () => {
  const command = fc.constantFrom(
    ACCEPT,
    { ...ACCEPT, adsPersonalized: true },
    { ...ACCEPT, adsPersonalized: false },
    ads(true),
    ads(false),
    WITHDRAW,
  );
  const property = fc.asyncProperty(fc.array(command, { maxLength: 8 }), async (commands) => {
    const ana = await arrive();
    const states = [(await ana.me()).consent];
    for (const it of commands) {
      await ana.command(it);
      const { consent } = await ana.me();
      expect(consent.adsPersonalized && !consent.termsAccepted).toBe(false);
      if (JSON.stringify(consent) !== JSON.stringify(states.at(-1))) states.push(consent);
    }
    expect(
      (await auditOf(ana)).map((it) => [it.event !== 'withdrawn', it.adsPersonalized]),
    ).toEqual(states.slice(1).map((it) => [it.termsAccepted, it.adsPersonalized]));
  });
  await fc.assert(property, { numRuns: 12 });
});

test.each([
  { ...ACCEPT, adsPersonalized: 'yes' },
  { ...ACCEPT, locale: 'ana@example.com' },
  { ...ACCEPT, acceptedAt: 0 },
  { type: 'consent.ads' },
])('%j is a bad request, and changes nothing', async (command) => {
  const ana = await arrive();
  const stored = ana.host.storage();
  expect((await ana.command(command)).error.code).toBe('bad_request');
  expect(ana.host.storage()).toEqual(stored);
});

describe('the legal pages', () => {
  async function follow(host, path) {
    const { status, headers } = await host.fetch(`http://memory/api/legal/${path}`, {});
    return headers.get('Location') ?? status;
  }

  test("are the partner's own or the samples, and need no session", async () => {
    const host = testArcade();
    await configure(host, { consent: { termsUrl: 'https://acme.example/termos' } });
    expect(await follow(host, 'demo/terms')).toBe('https://acme.example/termos');
    expect(await follow(host, 'demo/privacy')).toBe('/privacidade/');
    expect(await follow(host, 'demo/cookies')).toBe(400);
    expect(await follow(host, 'nobody/terms')).toBe(404);
  });

  test.each(['http://acme.example/termos', 'javascript:void 0', '/termos'])(
    'cannot be at %s',
    async (termsUrl) => {
      await expect(configure(testArcade(), { consent: { termsUrl } })).rejects.toThrow(/https/);
    },
  );
});
