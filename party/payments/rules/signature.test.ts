import { expect, test } from 'vitest';
import { isAuthentic } from './signature.ts';

const AS_SENT = '9661910b0e98ecdbedcc5c3bec1ae5204f3dc02341ec77f841f38fc430a10c46';
const LOWER_CASE = 'a972df8b8b7dd47a42eef48657604dcca010b85fa2e3f3602d230a0a79b3585e';

const notice = {
  chargeId: 'ORD01ABC',
  requestId: 'req-1',
  signature: `ts=1742505638683,v1=${AS_SENT}`,
};

test('a signature over the id is accepted in either letter case', () => {
  expect(isAuthentic(notice, 'test-secret')).toBe(true);
  const signature = `v1=${LOWER_CASE}, ts=1742505638683`;
  expect(isAuthentic({ ...notice, signature }, 'test-secret')).toBe(true);
});

test.each([
  { chargeId: 'ORD01ABD' },
  { requestId: undefined },
  { signature: `ts=1742505638684,v1=${AS_SENT}` },
  { signature: `v1=${AS_SENT}` },
  { signature: undefined },
])('a notice with %o is not authentic', (change) => {
  expect(isAuthentic({ ...notice, ...change }, 'test-secret')).toBe(false);
});
