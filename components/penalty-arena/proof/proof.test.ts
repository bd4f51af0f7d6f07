import { expect } from 'chai';
import { Duel } from '../../../party/arena/testing/duel.ts';
import { verify } from '../../../party/arena/rules/verify.ts';
import { link } from '../../../party/platform/rules/chain.ts';
import { device } from '../../client/testing/device.ts';
import { mount, press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { read, shows } from '../testing/players.ts';
import '../testing/staged-match.ts';
import { Witness } from './witness.ts';

/** The screen of the player who kicked first, after all that they heard. */
async function screenOf(duel, { transport = device(duel.host), distort = (it) => it } = {}) {
  const witness = new Witness();
  const messages = duel.a.socket.heard().filter((frame) => 'view' in frame);
  for (const message of messages) witness.hear(distort(structuredClone(message)));
  const { view, matchId } = duel.a;
  const root = await mount('staged-match', { view, matchId, transport, witness });
  return { root, head: messages.at(-1).head.hash };
}

async function resigned() {
  const duel = await (await Duel.start()).play('lr cc');
  await duel.b.socket.send({ type: 'match.resign' });
  return duel;
}

beforeEach(() => reduceMotion());

describe('the badge', () => {
  it('verifies an honest match, and gives its head and its log', async () => {
    const { root, head } = await screenOf(await resigned());
    await press(root, 'Partida verificada');
    const file = await until(() => queryAll(root, 'a[download]')[0]);
    expect(read(root, 'code')).to.equal(head);
    // The link outlives a move within the page.
    root.parentElement.append(root);
    await file.getRootNode().host.updateComplete;
    expect(verify(await (await fetch(file.href)).json(), head).ok).to.equal(true);
  });

  it('fails a log that was rewritten with fresh hashes', async () => {
    const duel = await resigned();
    const fetch = async (url, init) => {
      const { entries } = await (await duel.host.fetch(url, init)).json();
      const later = entries.reduce((log, it) => [...log, link(log.at(-1), it.at + 1, it.data)], []);
      return Response.json({ entries: later });
    };
    const { root } = await screenOf(duel, { transport: { ...device(duel.host), fetch } });
    await press(root, 'Verificação falhou');
    await shows(root, 'wrong_head');
  });

  it('stays away during honest play, and fails at the reveal of a swapped kick', async () => {
    const duel = await (await Duel.start()).play('lr');
    const distort = (message) => {
      for (const reveal of message.view.history) reveal.kick = 'center';
      return message;
    };
    const [honest, swapped] = [await screenOf(duel), await screenOf(duel, { distort })];
    await shows(swapped.root, 'Verificação falhou');
    expect(queryAll(honest.root, 'arena-proof').map(textOf)).to.eql(['']);
  });

  it('says that it could not check without the log, and checks again when asked', async () => {
    const duel = await resigned();
    const transport = { ...device(duel.host), fetch: () => Promise.reject(new Error('offline')) };
    const { root } = await screenOf(duel, { transport });
    await press(root, 'Sem verificação');
    transport.fetch = duel.host.fetch;
    await press(root, 'Conferir de novo');
    await shows(root, 'Partida verificada');
  });
});

it("a live match's link is offered beside its kicks", async () => {
  const duel = await Duel.start();
  const { root } = await screenOf(duel);
  await press(root, 'Compartilhar');
  const field = await until(() => queryAll(root, 'input[readonly]')[0]);
  expect(field.value).to.include(duel.a.matchId);
});
