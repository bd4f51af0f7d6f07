import { expect } from 'chai';
import { gsap } from 'gsap/gsap-core';
import { legalSwaps } from '../../party/fusion/rules/swap.ts';
import { stageWith } from '../../party/fusion/rules/testing/fixtures.ts';
import { testArcade } from '../../party/testing/arcade.ts';
import { Census, overhear } from '../core/testing/census.ts';
import { mount, press, queryAll, until } from '../core/testing/dom.ts';
import { activityOf, HIDINGS } from '../core/testing/sight.ts';
import './index.ts';
import { spritesOf, spritesOnScreen } from './motion/testing/playback.ts';
import { arrange, gameOf } from './testing/game.ts';
import { cells, openGame, tapSwap } from './testing/screen.ts';

const ENDLESS = { config: { fusion: { stages: [stageWith({ id: 1 })] } } };

/** Until the room has answered a swap, whose cascade is then on the screen. */
async function swap(element, { run }) {
  const { board, turn } = run.frame.view;
  tapSwap(element, legalSwaps(board)[0]);
  await until(() => run.frame.view.turn > turn);
}

async function start(element, game) {
  await press(element, 'JOGAR');
  await until(() => cells(element).length);
  await swap(element, game);
}

it('draws nothing off screen or in a hidden tab, and has the right board on return', async () => {
  const { element, game, host } = await openGame(ENDLESS);
  await start(element, game);
  let stamps = 0;
  overhear(CanvasRenderingContext2D.prototype, 'drawImage', () => stamps++);
  for (const [where, hide] of Object.entries(HIDINGS)) {
    await hide(element, true);
    stamps = 0;
    await swap(element, game);
    expect(await activityOf(element, host), where).to.eql([]);
    expect(stamps, where).to.equal(0);
    await hide(element, false);
    await until(() => stamps);
    expect(spritesOnScreen(element), where).to.eql(spritesOf(game.run.frame.view.board));
    await swap(element, game);
  }

  // Home is first drawn while it is unseen, with its dragon and the countdown to the next energy.
  await HIDINGS['off screen'](element, true);
  game.go('home');
  await until(() => queryAll(element, 'fusion-countdown')[0]);
  expect(await activityOf(element, host)).to.eql([]);
  await HIDINGS['off screen'](element, false);
  expect(await activityOf(element, host)).to.include.members(['breathe', 'fusion-countdown']);
});

it('plays the same run on after a move, and after a long time off the page', async () => {
  const { element, game, host } = await openGame(ENDLESS);
  await start(element, game);
  const [box, { runId }] = [element.parentElement, game.run.frame];
  for (const away of [0, 5000]) {
    element.remove();
    await host.advance(away);
    box.append(element);
    await until(() => game.run.connection.status === 'open');
    await swap(element, game);
    await HIDINGS['in a hidden tab'](element, true);
    await HIDINGS['in a hidden tab'](element, false);
    await element.updateComplete;
    await until(() => spritesOnScreen(element).length);
    expect(spritesOnScreen(element), `${away} ms`).to.eql(spritesOf(game.run.frame.view.board));
  }
  expect(game.run.frame.runId).to.equal(runId);
});

const STATES = {
  'while it boots': () => undefined,
  'with a dialog open over the map': async (element) => {
    const game = await gameOf(element);
    game.go('map');
    game.showEnergy();
    await until(() => game.navigation.page?.hasUpdated && queryAll(element, 'fusion-energy')[0]);
  },
  'in mid cascade': async (element) => {
    await start(element, await gameOf(element));
    expect(gsap.globalTimeline.getChildren().length).to.be.above(0);
  },
};

for (const [state, reach] of Object.entries(STATES)) {
  it(`leaves nothing behind when it is removed ${state}`, async () => {
    const host = testArcade();
    const { transport } = await arrange(host, ENDLESS);
    const census = new Census();
    const element = await mount('fusion-board', { transport: census.watch(transport) });
    await reach(element);
    expect(await census.leftBy(element, host)).to.eql([]);
    expect(gsap.globalTimeline.getChildren().length).to.equal(0);
  });
}
