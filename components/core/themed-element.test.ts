import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { openGame } from '../fusion-board/testing/screen.ts';
import '../penalty-arena/index.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  shows,
  textOf,
  until,
} from './testing/dom.ts';

const arena = (properties = {}) =>
  mount('penalty-arena', { transport: device(testArcade()), ...properties });
const labelsOf = (game) => queryAll(game, '[aria-label]').map((it) => it.ariaLabel);

describe('a partner’s words', () => {
  beforeEach(() => reduceMotion());

  it('differ between two elements, follow the language, and go when set to null', async () => {
    const strings = { en: { 'arena.playOnline': 'Kick off' }, 'arena.playOnline': 'Bora' };
    const [own, plain] = [await arena({ strings }), await arena()];
    await until(() => button(own, 'Bora') && button(plain, 'Jogar online'));
    own.lang = 'en';
    await until(() => button(own, 'Kick off'));
    own.strings = null;
    await until(() => button(own, 'Play online'));
  });

  it('may come late, as JSON, and stay text', async () => {
    const game = await arena();
    game.setAttribute('strings', '{"arena.playOnline": "<img src=x> $& {0}"}');
    await until(() => button(game, '<img src=x> $& {0}'));
    expect(queryAll(game, 'img').length).to.equal(0);
  });

  it('take values in a template or a function, and a failing function leaves ours', async () => {
    const { element } = await openGame();
    const cases = [
      ['Reino {0}, {0}!', 'Reino 1, 1!'],
      [(id) => `Terra ${id + 1}`, 'Terra 2'],
      [(id) => id.no.such, 'Mundo 1'],
    ];
    for (const [override, words] of cases) {
      element.strings = { 'fusion.home.world': override };
      await shows(element, words);
    }
  });

  it('reach headings, tabs and the names that screens share', async () => {
    const strings = {
      'fusion.features.map': 'Trilha',
      'fusion.worlds.volcano': 'Ilha Acme',
      'account.wallet.heading': 'Cofre',
      'core.close': 'Sair',
    };
    const { element, game } = await openGame({ properties: { strings } });
    await shows(element, 'Ilha Acme');
    game.open('wallet');
    await shows(element, 'Cofre');
    expect(labelsOf(element)).to.include.members(['Trilha', 'Sair']);
  });

  it('name the currency in sentences and labels, in both languages', async () => {
    const { element, game } = await openGame({ properties: { currency: 'Pila$&' } });
    for (const screen of ['wallet', 'shop', 'pass']) {
      game.open(screen);
      await until(() => queryAll(element, `vira-${screen}`)[0]?.hasUpdated);
      for (const [lang, close] of [
        ['en', 'Close'],
        ['pt-BR', 'Fechar'],
      ]) {
        element.lang = lang;
        await until(() => button(element, close));
        const all = [textOf(element), ...labelsOf(element)].join(' ');
        expect(all).to.include('Pila$&').and.not.include('$VIRA');
      }
    }
    element.currency = false;
    await until(() => labelsOf(element).includes('$VIRA'));
  });

  it('report an unknown key, while the known ones apply', async () => {
    const game = await arena();
    const errors = record(game, 'vira-error');
    game.strings = { 'arena.playOnline': 'Bora', en: { 'arena.playOnlin': 'Go' } };
    await until(() => errors.length && button(game, 'Bora'));
    expect(errors).to.eql([
      { code: 'unknown_string', message: 'strings: no such key: arena.playOnlin.' },
    ]);
  });

  it('are refused whole when malformed, and change nothing', async () => {
    const game = await arena({ strings: { 'arena.playOnline': 'Bora $VIRA' }, currency: 'Pila' });
    const errors = record(game, 'vira-error');
    for (const strings of [
      '{',
      [],
      { 'arena.playOnline': 7 },
      { fr: { 'core.close': 'Fermer' } },
    ]) {
      game.strings = strings;
      await game.updateComplete;
    }
    game.currency = 'x'.repeat(17);
    await game.updateComplete;
    expect(errors.map(({ code }) => code)).to.eql([
      ...Array(4).fill('bad_strings'),
      'bad_currency',
    ]);
    await press(game, 'Bora Pila');
  });
});

describe('a partner’s logo', () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="900"/>';
  const logo = () => URL.createObjectURL(new Blob([picture], { type: 'image/svg+xml' }));
  const showsOurs = (game) => queryAll(game, '[aria-label="Vira Arena"]')[0]?.checkVisibility();

  it('takes the place of ours, within its box, until it is taken away', async () => {
    const game = await arena({ logo: logo(), logoAlt: 'Acme' });
    const image = await until(() => queryAll(game, 'img[alt="Acme"]').find((it) => it.width > 0));
    expect(image.width).to.be.below(260);
    expect(showsOurs(game)).to.equal(false);
    game.logo = null;
    await until(() => showsOurs(game));
  });

  it('may be put in its slot while the game is off the page', async () => {
    const game = await arena();
    const box = game.parentElement;
    await until(() => showsOurs(game) && !game.isUpdatePending);
    game.remove();
    await game.updateComplete;
    const image = game.appendChild(Object.assign(new Image(), { slot: 'logo' }));
    box.append(game);
    await game.updateComplete;
    expect(image.assignedSlot?.name).to.equal('logo');
  });

  it('is reported when it does not load, and ours comes back', async () => {
    const game = await arena();
    const errors = record(game, 'vira-error');
    game.logo = URL.createObjectURL(new Blob(['no picture']));
    await until(() => errors.length && showsOurs(game));
    expect(errors[0].code).to.equal('bad_logo');
  });
});

it('leaves the keys of a field in the footer to the page', async () => {
  const game = await arena();
  const field = game.appendChild(
    Object.assign(document.createElement('input'), { slot: 'footer' }),
  );
  const heard = [];
  game.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 's', bubbles: true, composed: true }));
  expect(heard).to.eql(['s']);
});
