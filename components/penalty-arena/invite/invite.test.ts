import { expect } from 'chai';
import { INVITE_MS } from '../../../party/arena/invite-protocol.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { device } from '../../client/testing/device.ts';
import { press, queryAll, reduceMotion, until } from '../../core/testing/dom.ts';
import { linkTo } from '../../core/fragment.ts';
import { open, read, shows } from '../testing/players.ts';

describe('an invitation', () => {
  let host, maker, code;

  beforeEach(async () => {
    host = testArcade();
    await reduceMotion();
    maker = await open(device(host));
    await press(maker, 'Amigo');
    await press(maker, 'Criar convite');
    code = await until(() => read(maker, '.ticket b'));
  });
  afterEach(() => {
    delete document.hidden;
  });

  async function type(text, arena) {
    arena ??= await open(device(host));
    if (!read(arena, 'arena-invite')) await press(arena, 'Amigo');
    (await until(() => queryAll(arena, '.typed')[0])).value = text;
    await press(arena, 'Entrar');
    return arena;
  }

  function hide(value) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }

  it('is typed in any case, with spaces, and works once', async () => {
    const friend = await type(` ${code.toLowerCase().replace('-', ' ')} `);
    await shows(friend, 'Você 0, Rival 0.');
    await shows(maker, 'Você 0, Rival 0.');
    await shows(await type(code), 'Esse convite já foi usado.');
  });

  it('keeps the friend waiting until a maker whose page was discarded returns to it', async () => {
    maker.remove();
    await host.advance(INVITE_MS - 1000);
    const friend = await type(code);
    await shows(friend, 'Esperando quem convidou…');
    await shows(await open(maker.transport), 'Você 0, Rival 0.');
    await shows(friend, 'Você 0, Rival 0.');
  });

  it('counts a hidden page as away', async () => {
    hide(true);
    await host.settle();
    await host.advance(INVITE_MS);
    hide(false);
    await shows(maker, 'Esse convite venceu.');
  });

  it('says what is wrong with a malformed, an unknown and a cancelled code', async () => {
    const friend = await type('olá');
    await shows(friend, 'O código tem 8 letras e números');
    await shows(await type('AAAA-BBBB', friend), 'Não achamos esse código.');
    await press(maker, 'Fechar');
    await maker.updateComplete;
    await host.settle();
    await shows(await type(code, friend), 'Quem convidou cancelou.');
  });

  it('leads to `share-url`, keeping the route of a hash router', () => {
    const link = (shareUrl) => linkTo({ shareUrl }, { kind: 'invite', id: 'X' });
    expect(link('https://a.example/p?q=1#top')).to.equal('https://a.example/p?q=1#vira-invite=X');
    expect(link('https://a.example/#/play?vira-invite=OLD')).to.equal(
      'https://a.example/#/play?vira-invite=X',
    );
    expect(link('/arena/')).to.equal(`${location.origin}/arena/#vira-invite=X`);
    expect(link('mailto:someone')).to.equal(`${location.href}#vira-invite=X`);
  });
});
