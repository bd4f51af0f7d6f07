import { expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { book } from '../../player/rules/wallet.ts';
import { catalogueSlice, MAX_OPEN } from './slice.ts';

const offer = { id: 'mug', kind: 'loyalty', name: { 'pt-BR': 'Caneca' }, price: 100, stock: 99 };
const command = { type: 'catalogue.redeem', item: 'mug', price: 100, offer };
const { initial } = catalogueSlice;

function apply(state, action, standing) {
  return catalogueSlice.apply(state, action, {
    now: 5,
    partner: 'demo',
    chance: seededChance(1),
    standing: { signedIn: true, hasConsent: true, ...standing },
  });
}

test.each([
  ['sign_in_required', { signedIn: false }],
  ['consent_required', { hasConsent: false }],
])('a redemption is refused with %s for %j', (code, standing) => {
  expect(apply(initial, command, standing).error.code).toBe(code);
});

test.each([
  ['insufficient_balance', { granted: 900, bought: 900, earned: 99 }],
  ['in_debt', { granted: 0, bought: -1, earned: 900 }],
])('the wallet refuses a redemption with %s for %j', (code, vira) => {
  const { moves } = apply(initial, command).value;
  expect(book({ entries: 0, holdings: { vira } }, moves, 5).error.code).toBe(code);
});

test('a player has at most ten requests open, with ids in the order they were made', () => {
  let state = initial;
  for (let i = 0; i < MAX_OPEN; i++) ({ state } = apply(state, command).value);
  const ids = state.open.map(({ id }) => id);
  expect([...new Set(ids)].sort()).toEqual(ids);
  expect(apply(state, command).error.code).toBe('too_many_requests');
});

test('a request is refunded once, however often its refusal comes', () => {
  const { state, result } = apply(initial, command).value;
  const verdict = { state: 'refused', cause: 'declined' };
  const refusal = { type: 'catalogue.settle', id: result.id, verdict };
  const first = apply(state, refusal).value;
  expect(first.moves).toMatchObject([{ kind: 'credit', origin: 'earned', amount: 100 }]);
  expect(apply(first.state, refusal).value).toEqual({ state: first.state });
});
