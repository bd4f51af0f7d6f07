import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { Census } from '../core/testing/census.ts';
import { button, press, queryAll, record, textOf, until } from '../core/testing/dom.ts';
import { activityOf, HIDINGS, running } from '../core/testing/sight.ts';
import { open, playable, playCard, read } from './testing/players.ts';

let host;
// A page may make no sound before a real gesture.
before(() => sendKeys({ press: 'a' }));
beforeEach(() => (host = testArcade()));

/** Against the bot, at the player's first move. */
async function start(arena) {
  await press(arena, 'Jogar contra o robô');
  await until(() => queryAll(arena, 'arena-match')[0]);
  await host.advance(3000);
  await until(() => playable(arena).length);
}

/** Until the ball is in the air. */
async function kick(arena) {
  const kicks = record(arena, 'arena-kick');
  await playCard(arena, playable(arena)[0]);
  while (kicks.length === 0) await host.advance(250);
}

for (const [where, hide] of Object.entries(HIDINGS)) {
  it(`draws nothing ${where}, and its clock is right on return`, async () => {
    const arena = await open(device(host));
    await start(arena);
    const seconds = () => Number(read(arena, 'arena-clock'));
    const { endsAt } = queryAll(arena, 'arena-clock')[0];
    await hide(arena, true);
    expect(await activityOf(arena, host)).to.eql([]);
    await hide(arena, false);
    await until(() => seconds() === Math.ceil((endsAt - host.clock.now()) / 1000));

    await kick(arena);
    await until(() => running(arena).includes('Animation'));
    await hide(arena, true);
    expect(running(arena)).to.eql([]);
  });
}

const STATES = {
  'in the queue': async (arena) => {
    await press(arena, 'Jogar online');
    await until(() => !textOf(arena).includes('Conectando') && button(arena, 'Cancelar'));
    await host.settle();
  },
  'with a dialog open': async (arena) => {
    await press(arena, 'Ranking');
    await until(() => queryAll(arena, '.podium:not([hidden])')[0]);
  },
  'in mid kick, with its sound on': async (arena, census) => {
    button(arena, 'Jogar online').dispatchEvent(new PointerEvent('pointerup', { composed: true }));
    await start(arena);
    await kick(arena);
    await until(() => census.alive.includes('audio'));
  },
};

for (const [state, reach] of Object.entries(STATES)) {
  it(`leaves nothing behind when it is removed ${state}`, async () => {
    const census = new Census();
    const arena = await open(census.watch(device(host)));
    await reach(arena, census);
    expect(await census.leftBy(arena, host)).to.eql([]);
  });
}

it('shows the hand, the clock and the way to play with no scrolling, in any small box', async () => {
  const arena = await open(device(host));
  await start(arena);
  for (const size of [
    [360, 560],
    [300, 560],
    [740, 360],
  ]) {
    [arena.parentElement.style.width, arena.style.height] = size.map((px) => `${px}px`);
    const box = arena.getBoundingClientRect();
    const [hand, clock] = ['arena-hand', 'arena-clock'].map((it) => queryAll(arena, it)[0]);
    const outside = [hand, clock, button(arena, 'Jogar carta')].filter((part) => {
      const { top, right, bottom, left, height } = part.getBoundingClientRect();
      const isInside = top >= box.top && bottom <= box.bottom;
      return height < 30 || !isInside || left < box.left || right > box.right;
    });
    expect(
      outside.map((it) => it.localName),
      size.join(' × '),
    ).to.eql([]);
  }
});
