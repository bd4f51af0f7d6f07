import { expect, test } from 'vitest';
import { clientAddress } from './client-address.ts';

function addressOf(clientIp, forwarded, trusted = undefined) {
  const headers = forwarded ? { 'X-Forwarded-For': forwarded, 'CF-Connecting-IP': forwarded } : {};
  const request = Object.assign(new Request('http://memory', { headers }), { cf: { clientIp } });
  return clientAddress(request, { variable: () => trusted });
}

test.each([
  ['192.0.2.1:33034', '192.0.2.1'],
  ['[::ffff:192.0.2.1]:80', '192.0.2.1'],
  ['[2001:db8:0:7:a:b:c:d]:443', '2001:db8:0:7::/64'],
  [undefined, 'unknown'],
])("the socket's peer %s is the client %s, whatever its headers say", (peer, client) => {
  expect(addressOf(peer, '198.51.100.9')).toBe(client);
});

test.each([
  ['198.51.100.9, 203.0.113.5', '203.0.113.5'],
  ['2001:DB8::1', '2001:db8::/64'],
  ['nonsense', '192.0.2.1'],
  [undefined, '192.0.2.1'],
])("behind a trusted proxy, its header's %s is the client %s", (forwarded, client) => {
  expect(addressOf('192.0.2.1:1', forwarded, 'x-forwarded-for')).toBe(client);
});
