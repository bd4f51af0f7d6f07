import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOrigin } from './origin.ts';

test.each([
  ['HTTPS://Loja.Example.COM/', 'https://loja.example.com'],
  ['  https://example.com/jogos/arena?x=1#topo ', 'https://example.com'],
  ['https://example.com:443', 'https://example.com'],
  ['http://example.com:80/', 'http://example.com'],
  ['www.example.com.br/promoção de natal', 'https://www.example.com.br'],
  ['example.com:8443', 'https://example.com:8443'],
  ['//example.com', 'https://example.com'],
  ['Localhost:3000', 'http://localhost:3000'],
  ['127.0.0.1:443', 'http://127.0.0.1:443'],
  ['http://intranet', 'http://intranet'],
  ['Promoção.example', 'https://xn--promoo-7ta5a.example'],
  [' * ', '*'],
])('"%s" is the origin %s', (typed, origin) => {
  expect(readOrigin(typed)).toBe(origin);
});

test.each([
  '',
  'null',
  'minha loja.com',
  'https//example.com',
  '*.example.com',
  'ana@example.com',
  'a.example,b.example',
  'ftp://example.com',
  'file:///index.html',
  'javascript:alert(1)',
  `${'a.'.repeat(100)}example`,
])('"%s" is no origin', (typed) => {
  expect(readOrigin(typed)).toBeUndefined();
});

test('an address, in any letter case, gives the origin that a browser sends from it', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), (url) => {
      const { origin } = new URL(url);
      fc.pre(origin.length <= 200);
      expect([readOrigin(url.toUpperCase()), readOrigin(origin)]).toEqual([origin, origin]);
    }),
    { numRuns: 50 },
  );
});
