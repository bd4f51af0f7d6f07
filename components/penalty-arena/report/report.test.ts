import { expect } from 'chai';
import { Duel } from '../../../party/arena/testing/duel.ts';
import { http, OPERATOR } from '../../../party/testing/arcade.ts';
import '../../account/testing/account-game.ts';
import { OFFLINE } from '../../client/problems.ts';
import { device } from '../../client/testing/device.ts';
import { button, mount, press, queryAll, textOf, until } from '../../core/testing/dom.ts';

let duel, isOffline;

async function open() {
  const game = await mount('account-game', { transport: device(duel.host) });
  const send = async (intent) => {
    const { error } = isOffline ? { error: OFFLINE } : await duel.a.socket.send(intent);
    return { ok: !error, error };
  };
  game.account.show(() => import('./report.ts'), { send });
  await until(() => button(game, 'Enviar denúncia'));
  return game;
}

async function report(game, reason) {
  queryAll(game, 'label')
    .find((label) => textOf(label) === reason)
    .click();
  await press(game, 'Enviar denúncia');
}

const said = async (game, selector) => textOf(await until(() => queryAll(game, selector)[0]));

describe('reporting an opponent', () => {
  beforeEach(async () => {
    duel = await Duel.start();
    isOffline = false;
  });

  it('needs a reason, survives being offline, and reaches the operator', async () => {
    const game = await open();
    expect(button(game, 'Enviar denúncia').disabled).to.equal(true);
    isOffline = true;
    await report(game, 'Apelido ofensivo');
    expect(await said(game, '.problem')).to.match(/conexão/i);
    isOffline = false;
    await press(game, 'Enviar denúncia');
    expect(await said(game, '.success')).to.contain('Denúncia enviada');
    const { body } = await http(duel.host, '/api/admin/partners/demo/reports', undefined, OPERATOR);
    expect(body.rows.map(({ reason }) => reason)).to.eql(['nickname']);
  });

  it('says so when it was done before', async () => {
    await duel.a.socket.send({ type: 'match.report', reason: 'stalling' });
    const game = await open();
    await report(game, 'Enrolou de propósito');
    expect(await said(game, '.success')).to.contain('já denunciou');
  });
});
