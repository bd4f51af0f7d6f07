import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outboundFor } from '../../tools/workerd-config.ts';
import { readAddress } from './address.ts';

const verdict = (url: string, isProduction = true) => {
  const result = readAddress(url, isProduction);
  return result.ok ? result.value : result.error.code;
};

test.each([
  [' HTTPS://Hooks.Example.com:8443/vira?a=1#top ', 'https://hooks.example.com:8443/vira?a=1'],
  ['https://8.8.8.8', 'https://8.8.8.8/'],
  ['https://[2606:4700::1111]/', 'https://[2606:4700::1111]/'],
  ['https://localhost.example.com/', 'https://localhost.example.com/'],
])('production accepts %s', (typed, kept) => {
  expect(verdict(typed)).toBe(kept);
});

test('production refuses plain HTTP, and a private host however it is spelt', () => {
  const hosts = `localhost LOCALHOST. app.localhost db printer.local api.corp.internal router.home.arpa
    127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 ①②⑦.0.0.1 0.0.0.0 10.0.0.1 172.16.0.1
    192.168.0.1 169.254.0.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 [::] [::1] [::7f00:1]
    [::ffff:10.0.0.1] [fe80::1] [fd00::1] [64:ff9b::a00:1] [2002:a00:1::] [2001:db8::1]`;
  const urls = ['http://example.com/', ...hosts.split(/\s+/).map((host) => `https://${host}/`)];
  expect(urls.filter((url) => verdict(url) !== 'address_not_public')).toEqual([]);
});

test('a private address written as one number is refused too', () => {
  const inTen = fc.integer({ min: 10 * 2 ** 24, max: 11 * 2 ** 24 - 1 });
  fc.assert(fc.property(inTen, (n) => verdict(`https://${n}/`) === 'address_not_public'));
});

test.each(['', 'example.com/hooks', 'ftp://example.com', 'https://ana:secret@example.com'])(
  '"%s" is no address in any mode',
  (url) => {
    expect([verdict(url), verdict(url, false)]).toEqual(['invalid_address', 'invalid_address']);
  },
);

test('only outside production may a webhook go to this machine', () => {
  expect(verdict('http://localhost:3000/hooks', false)).toBe('http://localhost:3000/hooks');
  expect(outboundFor(undefined)).toEqual(['public', 'local']);
  expect(outboundFor('production')).toEqual(['public']);
});
