import { Validator } from '@seriousme/openapi-schema-validator';
import { beforeAll, describe, expect, test } from 'vitest';
import { newPartner } from '../../access/testing/partner.ts';
import { server } from '../../server.ts';
import { Guest, http, OPERATOR, testArcade } from '../../testing/arcade.ts';

// Who may call what is written out here, and not read from the document that is being checked.
const PUBLIC = [
  'GET /api/catalogue',
  'GET /api/fusion/campaign',
  'GET /api/health',
  'GET /api/leaderboards/{ladder}',
  'GET /api/legal/{partner}/{page}',
  'GET /api/matches/{id}',
  'GET /api/openapi.json',
  'GET /api/runs/{id}',
  'GET /api/sockets.json',
  'POST /api/analytics',
  'POST /api/payments/mercado-pago',
  'POST /api/session',
  'POST /api/session/restore',
];
const FOR_ANY_KEY = ['GET /api/admin/partners', 'GET /api/admin/whoami'];

const host = testArcade();
let document;
let routes;
let credentials;

beforeAll(async () => {
  const [own, other] = [await newPartner(host, 'acme'), await newPartner(host, 'rival')];
  const { token } = await Guest.arrive(host, 'acme');
  credentials = {
    nobody: {},
    player: { Authorization: `Bearer ${token}` },
    own: own.headers,
    other: other.headers,
    operator: OPERATOR,
  };
  ({ body: document } = await http(host, '/api/openapi.json'));
  routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, { security }]) => ({
      name: `${verb.toUpperCase()} ${path}`,
      accepts: security.flatMap(Object.keys),
    })),
  );
});

/** The body is not JSON, so a caller who gets past the guard changes nothing either. */
async function statusOf(name, who) {
  const [method, path] = name.split(' ');
  const address = path.replace('{partner}', 'acme').replace(/\{\w+\}/g, '%21');
  const body = method === 'GET' ? undefined : '!';
  const init = { method, body, headers: credentials[who] };
  const { status } = await host.fetch(`http://memory${address}`, init);
  return status === 401 || status === 403 ? status : status < 500 ? 'let in' : 'fault';
}

async function expectAnswers(chosen, expected) {
  expect(chosen.length).toBeGreaterThan(0);
  for (const { name } of chosen) {
    const answers = {};
    for (const who of Object.keys(expected)) answers[who] = await statusOf(name, who);
    expect({ name, ...answers }).toEqual({ name, ...expected });
  }
}

const under = (start) => routes.filter(({ name }) => name.includes(` ${start}`));

describe('every route in the OpenAPI document', () => {
  test('is under /api/admin, is for players, or is known to be public', () => {
    const guarded = [...under('/api/admin/'), ...under('/api/me'), ...under('/api/tickets')];
    const open = routes.filter((route) => !guarded.includes(route));
    expect(open.map(({ name }) => name).sort()).toEqual(PUBLIC);
    expect(routes.filter(({ accepts }) => accepts.length === 0)).toEqual(open);
  });

  test("under /api/admin refuses a stranger, a player and another partner's key", async () => {
    const before = host.storage();
    const closed = under('/api/admin/').filter(({ name }) => !FOR_ANY_KEY.includes(name));
    await expectAnswers(closed, { nobody: 401, player: 401, other: 403 });
    expect(host.storage()).toEqual(before);
  });

  test("under /api/admin lets in the operator, and the partner's own key if it says so", async () => {
    const takesKey = ({ accepts }) => accepts.includes('partnerKey');
    const admin = under('/api/admin/');
    await expectAnswers(admin.filter(takesKey), { operator: 'let in', own: 'let in' });
    await expectAnswers(
      admin.filter((route) => !takesKey(route)),
      { operator: 'let in', own: 403 },
    );
  });

  test('that any key may call says nothing of another partner', async () => {
    const shared = routes.filter(({ name }) => FOR_ANY_KEY.includes(name));
    await expectAnswers(shared, { nobody: 401, player: 401 });
    for (const { name } of shared) {
      const { body } = await http(host, name.slice('GET '.length), undefined, credentials.other);
      expect(JSON.stringify(body)).toContain('rival');
      expect(JSON.stringify(body)).not.toMatch(/acme|demo/);
    }
  });

  test("for players takes a player's token and nothing else", () =>
    expectAnswers([...under('/api/me'), ...under('/api/tickets')], {
      nobody: 401,
      own: 401,
      other: 401,
      operator: 401,
      player: 'let in',
    }));
});

describe('the reference', () => {
  test('is valid OpenAPI 3.1, and declares every parameter of every path', async () => {
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    for (const [path, operations] of Object.entries(document.paths)) {
      for (const { parameters } of Object.values(operations)) {
        const declared = parameters.filter((it) => it.in === 'path').map(({ name }) => `{${name}}`);
        expect([path, declared.sort()]).toEqual([path, (path.match(/\{\w+\}/g) ?? []).sort()]);
      }
    }
  });

  test('has the intents and messages of every party that takes sockets', async () => {
    const { body } = await http(host, '/api/sockets.json');
    const parties = server.rooms
      .filter(({ party }) => party.intents)
      .map(({ party }) => party.name);
    expect(Object.keys(body.channels)).toEqual(parties);
    const text = JSON.stringify(body);
    for (const type of ['turn.play', 'turn.resolve', 'match.end', 'shop.buy', 'jogadas.draw']) {
      expect(text).toContain(`"${type}"`);
    }
    for (const [, name] of text.matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      expect(body.components.schemas).toHaveProperty(name);
    }
  });
});
