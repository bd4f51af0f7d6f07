import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { CRAMPED, crowd } from '../../party/testing/crowd.ts';
import { device } from '../client/testing/device.ts';
import { mount, press, record, reduceMotion, textOf, until } from '../core/testing/dom.ts';
import './index.ts';

it('<jogadas-machine> says that the server is full, and draws once it is not', async () => {
  await reduceMotion();
  const host = testArcade(1, CRAMPED);
  const leave = crowd(host);
  const machine = await mount('jogadas-machine', { transport: device(host), lang: 'en' });
  const [draws, errors] = [record(machine, 'jogadas-draw'), record(machine, 'vira-error')];
  await press(machine, 'DRAW');
  await until(() => textOf(machine).includes('The server is full.'));
  expect(errors.map(({ code }) => code)).to.eql(['server_full']);
  leave();
  await press(machine, 'DRAW');
  await until(() => draws.length > 0 && !textOf(machine).includes('The server is full.'));
  expect(draws).to.have.length(1);
});
