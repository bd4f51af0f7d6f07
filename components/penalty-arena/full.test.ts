import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { CRAMPED, crowd } from '../../party/testing/crowd.ts';
import { device } from '../client/testing/device.ts';
import { press, queryAll, record, reduceMotion, textOf, until } from '../core/testing/dom.ts';
import { open, pair, playCard, shows } from './testing/players.ts';

const FULL = 'O servidor está lotado. Você entra assim que abrir uma vaga.';

describe('<penalty-arena> on a full server', () => {
  beforeEach(() => reduceMotion());

  it('tells a newcomer so, and seats them with no second tap', async () => {
    const host = testArcade(1, CRAMPED);
    const leave = crowd(host);
    const arena = await open(device(host));
    const errors = record(arena, 'vira-error');
    await press(arena, 'Jogar contra o robô');
    await shows(arena, FULL);
    leave();
    await until(() => queryAll(arena, 'arena-match')[0]);
    expect(textOf(arena)).not.to.include(FULL);
    expect(errors.map(({ code }) => code)).to.eql(['server_full']);
  });

  it('plays on, and holds a rematch until there is space', async () => {
    const host = testArcade(1, CRAMPED);
    const { kicker, defender } = await pair(host);
    const leave = crowd(host);
    await playCard(kicker, 'Esquerda');
    await playCard(defender, 'Centro');
    queryAll(kicker, 'arena-match')[0].dispatchEvent(new Event('resign'));
    await press(kicker, 'Revanche');
    await shows(kicker, FULL);
    leave();
    await host.advance(4000);
    await shows(kicker, 'Revanche pedida.');
    expect(textOf(kicker)).not.to.include(FULL);
  });
});
