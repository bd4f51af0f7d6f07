import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { lacksOf } from './production.ts';
import { choicesIn } from './serve-options.ts';

const drawn = (seed, coding = 'hex') => createHash('sha256').update(String(seed)).digest(coding);

const READY = {
  VIRA_SECRET: drawn(1),
  VIRA_ADMIN_TOKEN: drawn(2),
  MERCADO_PAGO_ACCESS_TOKEN: `APP_USR-${drawn(3)}`,
  MERCADO_PAGO_WEBHOOK_SECRET: drawn(4),
  VIRA_DEMO: 'off',
  VIRA_PROXY_HEADER: 'X-Forwarded-For',
};

const named = (change) => lacksOf({ ...READY, ...change }).map(({ variable }) => variable);

test('all that production lacks is named at once', () => {
  expect(lacksOf({}).map(({ variable }) => variable)).toEqual(Object.keys(READY));
  expect(named({})).toEqual([]);
});

test.each([
  ['VIRA_SECRET', drawn(1).slice(0, 31)],
  ['VIRA_SECRET', 'x'.repeat(64)],
  ['VIRA_SECRET', 'vira-arcade-'.repeat(4)],
  ['VIRA_SECRET', '0123456789abcdef0123456789abcdef'],
  ['VIRA_SECRET', 'change-me-to-a-long-secret-password'],
  ['VIRA_ADMIN_TOKEN', 'admin'],
  ['VIRA_ADMIN_TOKEN', READY.VIRA_SECRET],
  ['MERCADO_PAGO_ACCESS_TOKEN', `TEST-${drawn(3)}`],
  ['MERCADO_PAGO_WEBHOOK_SECRET', 'hunter2'],
  ['MERCADO_PAGO_BASE_URL', 'http://gateway.invalid'],
  ['VIRA_PIX', 'sandbox'],
  ['VIRA_DEMO', 'https://a.example, *'],
  ['VIRA_DEMO', 'closed'],
  ['VIRA_PROXY_HEADER', 'X Forwarded'],
  ['VIRA_LOG', 'loud'],
])('%s is refused as %s, which is not repeated', (variable, value) => {
  expect(named({ [variable]: value })).toEqual([variable]);
  expect(lacksOf({ ...READY, [variable]: value })[0].fix).not.toContain(value);
});

test('random secrets pass, down to the shortest', () => {
  const secrets = Array.from({ length: 500 }, (_, i) => [drawn(i), drawn(i, 'base64')]).flat();
  const refused = secrets.filter((it) => named({ VIRA_SECRET: it.slice(0, 32) }).length > 0);
  expect(refused).toEqual([]);
});

test('an operator may take no payments, and may keep the demo for some sites', () => {
  const none = { MERCADO_PAGO_ACCESS_TOKEN: '', MERCADO_PAGO_WEBHOOK_SECRET: '', VIRA_PIX: 'off' };
  expect(named({ ...none, VIRA_DEMO: 'https://a.example, b.example' })).toEqual([]);
});

test('the flag or the variable chooses production, and a slip in either is refused', () => {
  expect(choicesIn([], {})).toMatchObject({
    isProduction: false,
    place: { port: 1999, address: '127.0.0.1' },
    metrics: undefined,
  });
  expect(choicesIn(['--production'], {}).isProduction).toBe(true);
  expect(
    choicesIn(['--host'], { VIRA_MODE: 'production', VIRA_METRICS_PORT: '9464' }),
  ).toMatchObject({
    isProduction: true,
    place: { address: '0.0.0.0' },
    metrics: { port: 9464, address: '127.0.0.1' },
  });
  expect(choicesIn(['--address', '::1'], { VIRA_ADDRESS: '0.0.0.0' }).place.address).toBe('::1');
  expect(() => choicesIn([], { VIRA_MODE: 'prod' })).toThrow(/VIRA_MODE/);
  expect(() => choicesIn(['--prod'], {})).toThrow(/--prod/);
  expect(() => choicesIn([], { VIRA_ADDRESS: 'here' })).toThrow(/not an IP address/);
});
