import { expect } from 'chai';
import { Duel } from '../../../party/arena/testing/duel.ts';
import { A_WINS } from '../../../party/arena/testing/table.ts';
import { device, playerDevice } from '../../client/testing/device.ts';
import { button, mount, press, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { Guest, testArcade } from '../../../party/testing/arcade.ts';
import { read, shows } from '../testing/players.ts';
import './testing/staged-watch.ts';

const watch = (transport, matchId, width?) => mount('staged-watch', { transport, matchId }, width);
const announced = (root) => read(root, '.visually-hidden[role=status]');
const hears = (root, words) => until(() => announced(root).includes(words));
const kicksShown = (root, count) => hears(root, `Cobrança ${count + 1} de 10`);

async function finished() {
  const duel = await (await Duel.start()).play(A_WINS);
  const [first, second] = duel.a.view.you.seat
    ? ['visitante', 'mandante']
    : ['mandante', 'visitante'];
  return { host: duel.host, matchId: duel.a.matchId, first, second };
}

beforeEach(() => reduceMotion());

describe('a replay', () => {
  it('plays by itself to the result, announces each kick, and opens no session', async () => {
    const { host, matchId, first, second } = await finished();
    const transport = device(host);
    const root = await watch(transport, matchId);
    await kicksShown(root, 0);
    await host.advance(900);
    await hears(root, `Chute: Esquerda. Defesa: Centro. Gol do ${first}.`);
    await host.advance(3300);
    await hears(root, `Chute: Esquerda. Defesa: Esquerda. O ${first} defendeu.`);
    await host.advance(9 * 3300);
    await until(() => read(root, '.reason') === `O ${first} venceu nos pênaltis!`);
    expect(textOf(root)).to.include('Partida verificada').and.include(`Gol do ${second}.`);
    expect(textOf(root)).not.to.match(/Você|Seu |Sua /);
    expect([...transport.store.keys()]).to.eql([]);
  });

  it('pauses, and steps forward and back by kick', async () => {
    const { host, matchId } = await finished();
    const root = await watch(device(host), matchId);
    await press(root, 'Pausar');
    await host.advance(60_000);
    for (const [name, kicks] of [
      ['Cobrança anterior', 0],
      ['Próxima cobrança', 1],
      ['Próxima cobrança', 2],
      ['Cobrança anterior', 1],
    ]) {
      await press(root, name);
      await kicksShown(root, kicks);
    }
    await press(root, 'Reproduzir');
    await host.advance(900);
    await kicksShown(root, 2);
  });

  it('is not played from a log that fails the check', async () => {
    const { host, matchId } = await finished();
    const fetch = async (url, init) =>
      new Response(
        (await (await host.fetch(url, init)).text()).replace('"auto":false', '"auto":true'),
      );
    await shows(await watch({ ...device(host), fetch }, matchId), 'Replay indisponível');
  });

  it('says when there is no such match', async () => {
    await shows(await watch(device(testArcade()), 'demo.no/such'), 'Partida não encontrada');
  });

  it('waits out a dead network', async () => {
    const { host, matchId } = await finished();
    const transport = { ...device(host), fetch: () => Promise.reject(new Error('offline')) };
    const root = await watch(transport, matchId);
    await shows(root, 'Jogo parado');
    transport.fetch = host.fetch;
    await host.advance(500);
    await shows(root, 'Partida verificada');
  });
});

describe('a live match', () => {
  it('is watched with the kick face down, and becomes its replay at the end', async () => {
    const duel = await (await Duel.start()).play('l');
    const root = await watch(device(duel.host), duel.a.matchId);
    await hears(root, 'escolhe a defesa');
    expect(textOf(root)).to.include('Ao vivo').and.not.include('Chute: Esquerda');
    expect(button(root, 'Jogar carta')).to.equal(undefined);

    await duel.play('r');
    await hears(root, 'Chute: Esquerda. Defesa: Direita. Gol do');
    await duel.b.socket.send({ type: 'match.resign' });
    await shows(root, 'Partida verificada');
    expect(announced(root)).to.include('venceu por desistência');
    await press(root, 'Reproduzir');
    await kicksShown(root, 0);
  });

  it("leaves a player's seat alone when they open their own link", async () => {
    const host = testArcade();
    const { transport, guest } = await playerDevice(host);
    const duel = await Duel.between([guest, await Guest.arrive(host)]);
    await shows(await watch(transport, duel.a.matchId), 'Esta partida é sua');
    await duel.play('lr');
    expect(duel.a.view.history).to.have.length(1);
  });
});
