import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { AuditEntry } from '../audit/protocol.ts';
import type { ManualClock } from '../platform/clock.ts';
import { DAY_MS, HOUR_MS } from '../platform/rules/time.ts';
import { http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { MAX_IN_FLIGHT } from './dispatcher.ts';
import type { DeliveryRow, Endpoint, SecretEndpoint } from './protocol.ts';
import { GAPS_MS } from './rules/retry.ts';
import { MAX_ENDPOINTS } from './rules/terms.ts';
import { TIMEOUT_MS } from './sender.ts';
import { Hooks } from './testing/partner.ts';
import { startReceiver } from './testing/receiver.ts';
import { tapWire, verified } from './testing/wire.ts';

const ONE = 'https://one.test/';
const TWO = 'https://two.test/';

let host = testArcade();
let hooks = new Hooks(host);

beforeEach(() => {
  host = testArcade();
  hooks = new Hooks(host);
});
afterEach(() => expect(host.faults).toEqual([]));

const statuses = async (query = '') => (await hooks.log(query)).map(({ status }) => status);
const change = (id: string, changes: object) => hooks.request('PATCH', `endpoints/${id}`, changes);
const endpoints = async () => (await hooks.request<{ rows: Endpoint[] }>('GET', 'endpoints')).rows;
const trail = async () =>
  (await http(host, '/api/admin/partners/demo/audit?q=webhook', undefined, OPERATOR)).body
    .rows as AuditEntry[];

async function publish(count = 1) {
  for (let stage = 1; stage <= count; stage++) await hooks.publish(stage);
  await host.settle();
}

test('a real receiver verifies a test, and its redirect and endless body are left alone', async () => {
  const receiver = await startReceiver((response) =>
    response.writeHead(307, { Location: '/elsewhere' }).write('It never ends'),
  );
  onTestFinished(() => receiver.close());
  const { id, secret } = await hooks.add(receiver.url);
  await hooks.request('POST', `endpoints/${id}/test`);
  const request = { ...(await receiver.next()), at: host.clock.now() };
  await host.advance(DAY_MS);

  expect(verified(secret, request)).toMatchObject({
    type: 'webhook.test',
    data: { endpointId: id },
  });
  expect(receiver.received).toHaveLength(1);
  expect(await hooks.log()).toMatchObject([{ status: 'failed', attempts: [{ status: 307 }] }]);
});

test('ten tries follow the schedule through restarts, with one id and fresh signatures', async () => {
  const sent = tapWire(host, () => 500);
  const { secret } = await hooks.add(ONE);
  await publish();
  for (let day = 0; day < 5; day++) {
    host.restart();
    await host.advance(DAY_MS);
  }
  const waits = sent.slice(1).map(({ at }, i) => (at - (sent[i]?.at ?? 0)) / (GAPS_MS[i] ?? 0));
  expect(waits.map((wait) => wait >= 1 && wait <= 1.1)).toEqual(Array(9).fill(true));
  for (const request of sent) expect(verified(secret, request)).toBeTruthy();
  const [{ id, status }] = (await hooks.log()) as [DeliveryRow];
  expect(new Set(sent.map(({ headers }) => headers['webhook-id']))).toEqual(new Set([id]));
  expect(status).toBe('failed');

  const again = tapWire(host);
  await hooks.request('POST', `deliveries/${id}/resend`);
  await host.settle();
  expect(again).toMatchObject([{ headers: { 'webhook-id': id }, body: sent[0]?.body }]);
  expect(await statuses()).toEqual(['delivered']);
});

test("a receiver's Retry-After lengthens the wait", async () => {
  const busy = new Response(null, { status: 429, headers: { 'Retry-After': '120' } });
  const sent = tapWire(host, () => (sent.length === 1 ? busy : 200));
  await hooks.add(ONE);
  await publish();
  await host.advance(HOUR_MS);
  expect(sent.map(({ at }) => at - (sent[0]?.at ?? 0))).toEqual([0, 120_000]);
});

test('a crash at any step loses no event that was filed', async () => {
  for (let step = 1, hasCrashed = true; hasCrashed; step++) {
    hooks = new Hooks((host = testArcade()));
    const sent = tapWire(host);
    await hooks.add(ONE);
    await host.settle();
    // The first step is the call itself, which a real sender would repeat from its outbox.
    host.crashAtStep(step + 1);
    await hooks.publish().catch(() => undefined);
    await host.advance(HOUR_MS);
    hasCrashed = !host.willCrash;
    host.crashAtStep(Infinity);
    expect(await statuses()).toEqual(['delivered']);
    expect(new Set(sent.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  }
});

test('a silent endpoint holds a few requests until they time out, and delays nothing else', async () => {
  let isSilent = true;
  const sent = tapWire(host, ({ url }) => (url === ONE && isSilent ? 'silence' : 200));
  const [silent, sound] = [await hooks.add(ONE), await hooks.add(TWO)];
  for (let stage = 1; stage <= 12; stage++) await hooks.publish(stage);
  const delivered = () => statuses(`endpoint=${sound.id}&status=delivered`);
  await vi.waitFor(async () => expect(await delivered()).toHaveLength(12), {
    interval: 1,
    timeout: 10_000,
  });
  expect(sent.filter(({ url }) => url === ONE)).toHaveLength(MAX_IN_FLIGHT);

  await hooks.request('POST', `endpoints/${silent.id}/test`);
  isSilent = false;
  const before = sent.length;
  await (host.clock as ManualClock).advance(TIMEOUT_MS);
  await host.advance(HOUR_MS);
  expect(sent[before]?.body).toContain('webhook.test');
  const attempts = (await hooks.log(`endpoint=${silent.id}`)).flatMap((row) => row.attempts);
  expect(attempts.filter(({ error }) => error === 'timeout')).toHaveLength(MAX_IN_FLIGHT);
  expect(await statuses('limit=100')).toEqual(Array(25).fill('delivered'));
});

test('a 410 disables the endpoint until someone resumes it', async () => {
  const sent = tapWire(host, () => (sent.length === 1 ? 410 : 200));
  const { id } = await hooks.add(ONE);
  await publish();
  await publish();
  expect(await endpoints()).toMatchObject([{ status: 'disabled' }]);
  expect((await trail())[0]).toMatchObject({ action: 'webhook.disable', actor: 'system' });
  await change(id, { status: 'active' });
  await publish();
  expect(await statuses()).toEqual(expect.arrayContaining(['delivered', 'failed']));
  expect(sent).toHaveLength(2);
});

test('a pause holds events for the resumption, and a removal cancels them', async () => {
  const sent = tapWire(host);
  const [kept, removed] = [await hooks.add(ONE), await hooks.add(TWO)];
  for (const { id } of [kept, removed]) await change(id, { status: 'paused' });
  await publish(11);
  await host.advance(DAY_MS);
  const { error } = await hooks.request('POST', `endpoints/${kept.id}/test`);
  expect([sent.length, error?.code]).toEqual([0, 'endpoint_inactive']);

  await change(kept.id, { status: 'active' });
  await hooks.request('DELETE', `endpoints/${removed.id}`);
  await host.advance(0);
  expect(sent.map(({ url }) => url)).toEqual(Array(11).fill(ONE));
  expect(await statuses(`endpoint=${removed.id}`)).toEqual(Array(11).fill('cancelled'));
});

test('both secrets sign during an overlap, and a rotation with none ends every old one', async () => {
  const sent = tapWire(host);
  const { id, secret } = await hooks.add(ONE);
  const secrets = [secret];
  const rotate = async (body: object) =>
    secrets.push(
      (await hooks.request<SecretEndpoint>('POST', `endpoints/${id}/rotate`, body)).secret,
    );
  const signers = async () => {
    await publish();
    return secrets.map((it) => {
      try {
        return sent.slice(-1).some((request) => verified(it, request));
      } catch {
        return false;
      }
    });
  };
  await rotate({});
  expect(await signers()).toEqual([true, true]);
  await host.advance(DAY_MS);
  expect(await signers()).toEqual([false, true]);
  await rotate({});
  await rotate({ overlapHours: 0 });
  expect(await signers()).toEqual([false, false, false, true]);
});

test("every change is audited, and neither a secret nor an address's query is shown again", async () => {
  tapWire(host);
  const { id } = await hooks.add(`${ONE}?token=hush`);
  await change(id, { events: ['stage.won'], reason: 'Less noise' });
  await hooks.request('POST', `endpoints/${id}/rotate`);
  const delivery = await hooks.request<DeliveryRow>('POST', `endpoints/${id}/test`);
  await hooks.request('POST', `deliveries/${delivery.id}/resend`);
  expect(JSON.stringify(await endpoints())).not.toContain('whsec_');
  await hooks.request('DELETE', `endpoints/${id}`);
  await host.settle();

  const entries = (await trail()).reverse();
  expect(entries.map(({ action }) => action.slice('webhook.'.length)).join(' ')).toBe(
    'add edit rotate test resend remove',
  );
  expect(entries[1]).toMatchObject({ reason: 'Less noise', after: { events: ['stage.won'] } });
  expect(JSON.stringify(entries)).not.toMatch(/whsec_|hush/);
});

test('bad input is refused with a code, and changes nothing', async () => {
  const { id } = await hooks.add(ONE);
  const before = await endpoints();
  const answers = [
    await hooks.add('one.test'),
    await hooks.add('HTTPS://ONE.test'),
    await hooks.add(TWO, []),
    await hooks.add(TWO, ['match.began']),
    await change(id, { url: 'ftp://one.test' }),
    await change(`ep_${'0'.repeat(16)}`, { status: 'paused' }),
    await hooks.request('POST', `deliveries/msg_${'0'.repeat(32)}/resend`),
  ];
  expect(answers.map(({ error }) => error?.code).join(' ')).toBe(
    'invalid_address address_taken bad_request bad_request invalid_address not_found not_found',
  );
  expect(await endpoints()).toEqual(before);
});

test('the log of the most endpoints is paged and filtered, and is gone after thirty days', async () => {
  tapWire(host, ({ url }) => (url === ONE ? 200 : 410));
  await hooks.add(ONE);
  for (let n = 1; n < MAX_ENDPOINTS; n++) await hooks.add(`${TWO}${n}`);
  expect((await hooks.add(TWO)).error?.code).toBe('too_many_endpoints');
  await publish();
  await host.advance(DAY_MS);
  await publish();

  const { next } = await hooks.request<{ next: string }>('GET', 'deliveries?status=failed&limit=5');
  expect(await statuses(`status=failed&after=${encodeURIComponent(next)}`)).toHaveLength(4);
  expect(await statuses('event=stage.won&status=delivered')).toHaveLength(2);
  expect(await statuses('event=match.ended')).toEqual([]);
  await host.advance(29 * DAY_MS);
  expect(await statuses()).toEqual(['delivered']);
  await host.advance(DAY_MS);
  const keys = Object.keys(host.storage()['webhooks/demo.webhooks'] ?? {});
  expect(keys.sort()).toEqual(['agenda', 'endpoints']);
});
