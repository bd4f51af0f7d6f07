import { expect } from 'chai';
import { mount, textOf } from './testing/dom.ts';
import './connection-notice.ts';

it('a page that is not allowed is told its origin, and where to add it', async () => {
  const problem = { code: 'origin_not_allowed', message: '' };
  expect(textOf(await mount('vira-connection', { status: 'closed', problem }))).to.contain(
    `adicionar ${location.origin} às origens permitidas, no console`,
  );
});
