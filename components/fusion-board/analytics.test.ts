import { expect } from 'chai';
import { MINUTE_MS } from '../../party/platform/rules/time.ts';
import { testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { mount, queryAll, until } from '../core/testing/dom.ts';
import './index.ts';
import { arrange, gameOf } from './testing/game.ts';

/** Mounts the game, and keeps what it posts. */
async function watch(transport) {
  const posts = [];
  const fetch = (url, init) => {
    if (init.body) posts.push(JSON.parse(init.body));
    return transport.fetch(url, init);
  };
  const element = await mount('fusion-board', { transport: { ...transport, fetch } });
  return { element, posts, batches: () => posts.flatMap(({ counts }) => counts ?? []) };
}

describe('what the charts are told', () => {
  it('before consent, is only the boot and the consent screen', async () => {
    const host = testArcade();
    const { element, batches } = await watch(device(host));
    await until(() => queryAll(element, 'input')[0]);
    (await gameOf(element)).track('home_open');
    expect(batches()).to.eql([]);
    await host.advance(MINUTE_MS);
    expect(batches()).to.eql([
      {
        first_boot_start: 1,
        first_boot_success: 1,
        boot_start: 1,
        boot_stage: 4,
        boot_success: 1,
        consent_open: 1,
      },
    ]);
  });

  it('after it, is screens and purchases too, sent as the page closes', async () => {
    const { element, batches } = await watch((await arrange(testArcade(), {})).transport);
    const game = await gameOf(element);
    await game.command({ type: 'shop.buy', sku: 'night-vision' });
    await game.command({ type: 'shop.buy', sku: 'night-vision', price: 1 });
    game.track('missions_open');
    element.remove();
    expect(batches()[0]).to.include({ purchase_success: 1, purchase_fail: 1, missions_open: 1 });
  });

  it('is one entry for the boot, and one for each change of tab', async () => {
    const { element, posts } = await watch((await arrange(testArcade(), {})).transport);
    const game = await gameOf(element);
    for (const tab of ['home', 'map', 'map', 'home']) game.go(tab);
    const entries = () => posts.filter(({ type }) => type === 'home.enter');
    await until(() => entries().length >= 3);
    expect(entries().map(({ tab, bootVersion }) => [tab, Boolean(bootVersion)])).to.eql([
      ['home', true],
      ['map', false],
      ['home', false],
    ]);
  });
});
