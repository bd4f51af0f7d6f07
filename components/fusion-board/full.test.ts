import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { CRAMPED, crowd } from '../../party/testing/crowd.ts';
import { device } from '../client/testing/device.ts';
import { button, mount, press, reduceMotion, shows, textOf, until } from '../core/testing/dom.ts';
import { arrange, gameOf } from './testing/game.ts';
import { cells } from './testing/screen.ts';

async function crowdedAtHome() {
  const host = testArcade(1, CRAMPED);
  const { transport } = await arrange(host, {});
  const element = await mount('fusion-board', { transport });
  const game = await gameOf(element);
  await until(() => typeof game.me?.home.lastBootAt === 'number');
  return { host, element, game, leave: crowd(host) };
}

describe('<fusion-board> on a full server', () => {
  beforeEach(() => reduceMotion());

  it('tells a newcomer at once, and lets them in with no tap', async () => {
    const host = testArcade(1, CRAMPED);
    const leave = crowd(host);
    const element = await mount('fusion-board', { transport: device(host) });
    await shows(element, 'O servidor está lotado. Você entra assim que abrir uma vaga.');
    leave();
    await host.advance(4000);
    await until(() => button(element, 'Aceitar'));
  });

  it('holds a stage until there is space', async () => {
    const { host, element, game, leave } = await crowdedAtHome();
    await press(element, 'JOGAR');
    await shows(element, 'O servidor está lotado.');
    expect(game.me.fusion.liveRun).to.equal(null);
    leave();
    await host.advance(4000);
    await until(() => cells(element).length);
    expect(textOf(element)).not.to.include('lotado');
  });

  it('holds a challenge until there is space', async () => {
    const { host, element, game, leave } = await crowdedAtHome();
    game.challenge('mirror');
    await shows(element, 'O servidor está lotado.');
    leave();
    await host.advance(4000);
    await until(() => cells(element).length);
  });
});
