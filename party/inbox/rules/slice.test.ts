import { expect, test } from 'vitest';
import { inboxSlice, MAX_ITEMS } from './slice.ts';

const deliver = (state, n) =>
  inboxSlice.hear(
    state,
    { type: 'inbox.deliver', id: `n${n}`, subject: { kind: 'season' }, prize: { vira: n } },
    { now: n },
  );
const claim = (state, id) => inboxSlice.apply(state, { type: 'inbox.claim', id }, {});
const ids = ({ items }) => items.map(({ id }) => id);

function full() {
  let state = inboxSlice.initial;
  for (let n = 1; n <= MAX_ITEMS; n++) ({ state } = deliver(state, n));
  return state;
}

test('an item that is delivered twice is there once', () => {
  expect(deliver(deliver(inboxSlice.initial, 1).state, 1)).toBeUndefined();
});

test('a full inbox makes room by dropping an item that was claimed', () => {
  const { state, moves } = deliver(claim(full(), 'n7').value.state, 99);
  expect(ids(state)).toEqual(['n99', ...ids(full()).filter((id) => id !== 'n7')]);
  expect(moves).toEqual([]);
});

test('an inbox full of unclaimed prizes pays the oldest instead of losing it', () => {
  const { state, moves } = deliver(full(), 99);
  expect(moves).toMatchObject([{ kind: 'credit', asset: 'vira', amount: 1, ref: 'n1' }]);
  expect(inboxSlice.view(state, {}).unclaimed).toBe(MAX_ITEMS);
  expect(claim(state, 'n1').error.code).toBe('unknown_item');
});
