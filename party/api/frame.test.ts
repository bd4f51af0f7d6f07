import { expect, test } from 'vitest';
import { configure, http, testArcade } from '../testing/arcade.ts';

const [SHOP, BLOG, OURS] = ['https://acme.example', 'https://blog.acme.example', 'http://memory'];

async function arcade(origins = [SHOP, BLOG]) {
  const host = testArcade();
  await configure(host, {}, { partner: 'acme', origins });
  return host;
}

async function open(host, path, headers = {}) {
  const response = await host.fetch(`${OURS}/frame/${path}`, { headers });
  const [, ancestors] =
    /frame-ancestors (.*)/.exec(response.headers.get('Content-Security-Policy')) ?? [];
  return { status: response.status, ancestors, text: await response.text() };
}

test.each([
  [[SHOP, BLOG], `${SHOP} ${BLOG}`],
  [[], "'none'"],
  [[SHOP, '*'], undefined],
])('a partner with the origins %j may be framed by %s', async (origins, ancestors) => {
  expect(await open(await arcade(origins), 'fusion?partner=+Acme')).toEqual({
    status: 200,
    ancestors,
    text: expect.stringMatching(/data-tag="fusion-board"\s+data-partner="acme"/),
  });
});

test.each([
  ['arena/?partner=nobody', {}, 404, 'No partner is named &quot;nobody&quot;'],
  ['arena/?partner=<b>&lang=en', {}, 404, '&lt;b&gt;'],
  ['chess/?partner=acme', {}, 404, 'The games are arena, fusion, jogadas.'],
  [
    'arena/?partner=acme',
    { Referer: 'https://other.example/a' },
    403,
    'https://other.example is not',
  ],
])(
  '/frame/%s %j is a notice that anyone may frame, with no script',
  async (path, headers, status, why) => {
    const page = await open(await arcade(), path, headers);
    expect(page).toEqual({ status, ancestors: undefined, text: expect.stringContaining(why) });
    expect(page.text).not.toContain('<script');
  },
);

test.each([
  ['our frame, inside an allowed page', OURS, SHOP, 200],
  ['our frame, behind a proxy that adds TLS', 'https://memory', SHOP, 200],
  ['our frame, inside another page', OURS, 'https://other.example', 403],
  ['one of our own pages', OURS, undefined, 403],
  ['another site, which names an allowed parent', 'https://other.example', SHOP, 403],
  ['a sandboxed frame', 'null', SHOP, 403],
])('a session asked for by %s', async (_, Origin, parent, status) => {
  const headers = { Origin, ...(parent && { 'Vira-Parent': parent }) };
  expect((await http(await arcade(), '/api/session', { partner: 'acme' }, headers)).status).toBe(
    status,
  );
});
