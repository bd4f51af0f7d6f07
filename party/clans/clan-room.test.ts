import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../platform/chance.ts';
import { DAY_MS, dayNumber, HOUR_MS } from '../platform/rules/time.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { drawClanCode, spellCode } from './rules/code.ts';
import { weekEnd, weekNumber } from './rules/week.ts';
import { act, ask, donation, found, tamer } from './testing/members.ts';

const TERMS = {
  requestSize: 4,
  requestHours: 20,
  thanks: { bead: 2 },
  thanksADay: 5,
  weeklyGoal: 6,
  chest: { medal: 1 },
};

async function open() {
  const host = testArcade();
  await configure(host, { clan: TERMS });
  const players = [];
  for (const name of ['Ana', 'Bia', 'Caio']) players.push(await tamer(host, name, 10));
  const [ana, bia, caio] = players;
  return { host, ana, bia, caio, code: await found('Brasas', ana, bia, caio) };
}

const held = async (guest, asset = 'fragment-fire') => (await guest.me()).items[asset] ?? 0;
const refusal = async (guest, command) => (await act(guest, command)).error?.code;
const watch = (guest, code) => guest.join('clan', `demo.${code}`);
const latest = (socket) => socket.heard('clan.state').at(-1).clan;
const clanRooms = (host) => Object.entries(host.storage()).filter(([id]) => id.startsWith('clan/'));

describe('Clans: up to 30 members, joined by code', () => {
  test('members see one another live, by nickname and never by id', async () => {
    const { host, ana, bia, code } = await open();
    const socket = await watch(ana, code);
    await act(await tamer(host), { type: 'clan.join', code: ` ${spellCode(code)} ` });
    await act(bia, { type: 'profile.rename', nickname: '<b>Bia</b>' });
    const names = latest(socket).members.map(({ nickname }) => nickname);
    expect(names).toEqual(['Ana', '<b>Bia</b>', 'Caio', undefined]);
    expect(socket.frames.join()).not.toContain(bia.playerId);
  });

  test('when many join at once, the clan fills to 30 and the rest are told so', async () => {
    const { host, ana, code } = await open();
    const crowd = await Promise.all(Array.from({ length: 30 }, () => tamer(host)));
    await Promise.all(crowd.map((guest) => act(guest, { type: 'clan.join', code })));
    const clans = await Promise.all(crowd.map(async (guest) => (await guest.me()).clan));
    expect(clans.filter(({ membership }) => membership?.isAdmitted)).toHaveLength(27);
    expect(clans.filter((it) => it.refusal === 'clan_full' && !it.membership)).toHaveLength(3);
    expect(latest(await watch(ana, code)).members).toHaveLength(30);
  }, 20_000);

  test('a mistyped code wakes no room, and guessing stops at ten an hour', async () => {
    const host = testArcade();
    const guest = await tamer(host);
    const chance = seededChance(7);
    const guess = () => ({ type: 'clan.join', code: drawClanCode(chance) });
    expect(await refusal(guest, { type: 'clan.join', code: 'AAAA-AAAA' })).toBe('bad_clan_code');
    expect(clanRooms(host)).toEqual([]);
    for (let i = 0; i < 10; i++) expect(await refusal(guest, guess())).toBeUndefined();
    expect((await guest.me()).clan).toMatchObject({ membership: null, refusal: 'clan_unknown' });
    expect(await refusal(guest, guess())).toBe('too_many_tries');
    await host.advance(HOUR_MS);
    expect(await refusal(guest, guess())).toBeUndefined();
  });

  test('what cannot be done gets a coded error, and takes nothing', async () => {
    const { host, ana, bia, code } = await open();
    const [outsider, request] = [await tamer(host), await ask(ana)];
    const create = (name) => ({ type: 'clan.create', name, emblem: 'air' });
    for (const [guest, command, error] of [
      [await Guest.arrive(host), create('Ventos'), 'consent_required'],
      [outsider, create('x'.repeat(21)), 'bad_clan_name'],
      [outsider, create('a\u202Eb'), 'bad_clan_name'],
      [outsider, donation(request), 'not_in_clan'],
      [
        outsider,
        { type: 'clan.deliver', id: request.id, element: 'air', amount: 1 },
        'bad_request',
      ],
      [ana, create('Ventos'), 'already_in_clan'],
      [ana, { type: 'clan.join', code }, 'already_in_clan'],
      [ana, { type: 'clan.ask', element: 'air' }, 'request_too_soon'],
      [ana, donation(request), 'own_request'],
      [bia, donation(request, 11), 'insufficient_balance'],
      [bia, donation(request, -1), 'bad_request'],
    ]) {
      expect(await refusal(guest, command)).toBe(error);
    }
    expect([await held(ana), await held(bia)]).toEqual([10, 10]);
    expect((await watch(outsider, code)).dismissal).toBe('not_in_clan');
  });

  test('the answer to a knock that was taken back admits nobody', async () => {
    const { host, ana, code } = await open();
    const guest = await tamer(host);
    const nowhere = drawClanCode(seededChance(7));
    host.unreachable.add('clan');
    await act(guest, { type: 'clan.join', code: nowhere });
    await act(guest, { type: 'clan.leave' });
    await act(guest, { type: 'clan.join', code });
    host.unreachable.clear();
    await host.advance(60_000);
    expect((await guest.me()).clan.membership).toEqual({ code, isAdmitted: true });
    expect(latest(await watch(ana, code)).members).toHaveLength(4);
  });

  test('erasure removes the member and their name, and the last to leave ends the clan', async () => {
    const { host, ana, bia, caio, code } = await open();
    await act(caio, donation(await ask(ana)));
    await act(caio, { type: 'privacy.erase' });
    expect(JSON.stringify(clanRooms(host))).not.toMatch(new RegExp(`Caio|${caio.playerId}`));

    const socket = await watch(ana, code);
    for (const guest of [ana, bia]) await act(guest, { type: 'clan.leave' });
    expect(socket.dismissal).toBe('not_in_clan');
    expect(JSON.stringify(clanRooms(host))).not.toContain('Brasas');
    await act(ana, { type: 'clan.join', code });
    expect((await ana.me()).clan.refusal).toBe('clan_unknown');
    expect(host.faults).toEqual([]);
  });
});

describe('16 Chocar ovos', () => {
  test('Clã: a donation makes progress toward the weekly goal, and earns social rewards', async () => {
    const { ana, bia, caio, code } = await open();
    const socket = await watch(ana, code);
    await act(bia, donation(await ask(ana), 4));
    expect([await held(ana), await held(bia), await held(bia, 'bead')]).toEqual([14, 6, 8]);
    expect((await bia.me()).clan.chests).toEqual([]);

    const request = await ask(caio);
    await act(bia, donation(request, 2));
    expect(latest(socket).week).toMatchObject({ donated: 6, goal: 6 });
    expect(latest(socket).members.map(({ donated }) => donated)).toEqual([0, 6, 0]);
    expect(await held(bia, 'bead')).toBe(10);

    const claim = { type: 'clan.claim', week: latest(socket).week.number };
    expect(await refusal(ana, claim)).toBe('no_clan_chest');
    await act(ana, donation(request));
    for (const guest of [ana, bia]) {
      expect((await act(guest, claim)).result).toEqual({ contents: { medal: 1 } });
      expect(await refusal(guest, claim)).toBe('no_clan_chest');
      expect(await held(guest, 'medal')).toBe(1);
    }
  });
});

describe('a donation', () => {
  test('is neither lost nor doubled, at whichever step the server crashes', async () => {
    const { host: first, code, ...players } = await open();
    await act(players.bia, donation(await ask(players.caio), 3));
    const request = await ask(players.ana);
    const stored = first.storage();
    let step = 0;
    for (let isPastTheEnd = false; !isPastTheEnd;) {
      const host = testArcade(2);
      await host.load(stored);
      const [ana, bia] = await Promise.all(
        [players.ana, players.bia].map(async ({ playerId }) => {
          const token = await host.runtime.tokens.session({ partner: 'demo', playerId });
          return new Guest(host, playerId, token);
        }),
      );
      host.crashAtStep(++step);
      await bia.command(donation(request, 6), 'once').catch(() => undefined);
      await host.advance(10_000);
      isPastTheEnd = host.willCrash;
      host.crashAtStep(Infinity);
      await bia.command(donation(request, 6), 'once');
      await host.advance(10_000);
      const { items, clan } = await bia.me();
      expect([await held(ana), items['fragment-fire']], `step ${step}`).toEqual([14, 3]);
      expect([items.bead, clan.gifts.length, clan.chests.length]).toEqual([10, 0, 1]);
      expect(latest(await watch(ana, code)).week.donated).toBe(7);
    }
    expect(step).toBeGreaterThan(8);
  }, 30_000);

  test.each([
    ['late', ({ host }) => host.advance(20 * HOUR_MS)],
    ['for a filled request', ({ caio }, request) => act(caio, donation(request, 4))],
    ['for a member who left', ({ ana }) => act(ana, { type: 'clan.leave' })],
    ['for a member who was erased', ({ ana }) => act(ana, { type: 'privacy.erase' })],
    ['of another element', (_, request) => (request.element = 'air')],
  ])('that comes %s goes back, with no thanks', async (_, meanwhile) => {
    const scene = await open();
    await scene.bia.grant({ asset: 'fragment-air', amount: 2 });
    const request = await ask(scene.ana);
    const { items } = await scene.bia.me();
    await meanwhile(scene, request);
    expect(await refusal(scene.bia, donation(request, 2))).toBeUndefined();
    expect((await scene.bia.me()).items).toEqual(items);
  });
});

test('changing clans brings neither an earlier request nor a second chest in the week', async () => {
  const { host, ana, bia, caio } = await open();
  await host.advance(weekEnd(host.clock.now()) - host.clock.now());
  await ana.grant({ asset: 'fragment-fire', amount: 20 });
  const fill = async () => {
    for (const guest of [bia, caio]) await act(ana, donation(await ask(guest), 4));
  };
  await fill();
  for (const guest of [ana, bia, caio]) await act(guest, { type: 'clan.leave' });
  const code = await found('Cinzas', ana, bia, caio);
  expect(await refusal(bia, { type: 'clan.ask', element: 'air' })).toBe('request_too_soon');
  await host.advance(DAY_MS);
  await fill();
  const week = weekNumber(host.clock.now());
  expect(latest(await watch(ana, code)).week.donated).toBe(8);
  expect((await ana.me()).clan.chests).toEqual([week]);

  await host.advance(6 * DAY_MS);
  expect(latest(await watch(ana, code)).week).toBeUndefined();
  await fill();
  expect((await ana.me()).clan.chests).toEqual([week, week + 1]);
});

test('through any commands, crashes and waits, fragments only move, and rewards keep their caps', async () => {
  const kinds = fc.constantFrom('ask', 'give', 'give', 'give', 'hop', 'claim', 'wait');
  const moves = fc.array(fc.tuple(kinds, fc.nat(2), fc.integer({ min: 1, max: 14 })), {
    minLength: 25,
    maxLength: 35,
  });
  const property = fc.asyncProperty(moves, async (script) => {
    const { host, ana, bia, caio, code } = await open();
    const players = [ana, bia, caio];
    const requests = [await ask(ana), await ask(bia)];
    for (const [i, [kind, who, n]] of script.entries()) {
      const send = async (command) => {
        const once = () => players[who].command(command, `${i}-${command.type}`);
        host.crashAtStep(n);
        const answer = await once().catch(once);
        await host.advance(5000);
        host.crashAtStep(Infinity);
        return answer.result;
      };
      if (kind === 'wait') await host.advance(n * 6 * HOUR_MS);
      if (kind === 'give') await send(donation(requests.at(-1 - (n % 2)), 1 + (n % 5)));
      if (kind === 'claim') await send({ type: 'clan.claim', week: weekNumber(host.clock.now()) });
      if (kind === 'hop')
        for (const it of [{ type: 'clan.leave' }, { type: 'clan.join', code }]) await send(it);
      const request = kind === 'ask' && (await send({ type: 'clan.ask', element: 'fire' }));
      if (request) requests.push(request);
    }
    await host.advance(120_000);

    let fragments = 0;
    for (const player of players) {
      fragments += await held(player);
      expect((await player.me()).clan.gifts).toEqual([]);
      const ledger = await player.ledger();
      const most = (asset, periodOf) => {
        const sums = {};
        for (const { at, amount } of ledger.filter((entry) => entry.asset === asset)) {
          sums[periodOf(at)] = (sums[periodOf(at)] ?? 0) + amount;
        }
        return Math.max(0, ...Object.values(sums));
      };
      expect(most('bead', dayNumber)).toBeLessThanOrEqual(10);
      expect(most('medal', weekNumber)).toBeLessThanOrEqual(1);
    }
    expect(fragments).toBe(30);
  });
  await fc.assert(property, { numRuns: 4 });
}, 30_000);
