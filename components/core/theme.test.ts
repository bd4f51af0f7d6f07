import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { openGame } from '../fusion-board/testing/screen.ts';
import '../jogadas-machine/index.ts';
import { open } from '../penalty-arena/testing/players.ts';
import { mount, press, queryAll, reduceMotion, textOf, until } from './testing/dom.ts';

const LOOKS =
  'color background-color background-image border-top-color border-top-left-radius box-shadow outline-color font-family height display visibility opacity';

/** What a tag's doc block lists, from which the manifest is made. */
async function documented(tag) {
  const source = await (await fetch(`/components/${tag}/${tag}.ts`)).text();
  const all = (name) =>
    [...source.matchAll(new RegExp(`@${name} \\[?([\\w-]+)`, 'g'))].map(([, it]) => it);
  return { properties: all('cssprop'), parts: all('csspart'), slots: all('slot') };
}

const drawn = (game) => queryAll(game, ':not(svg *)').filter((it) => it.getRootNode() !== document);

const looksOf = (game) =>
  drawn(game)
    .map((it) => getComputedStyle(it))
    .map((style) => LOOKS.split(' ').map((name) => style.getPropertyValue(name)))
    .join();

function valueFor(property) {
  if (property.includes('font')) return 'monospace';
  return /height|radius/.test(property) ? '555px' : 'rgb(1, 99, 3)';
}

const sheet = new CSSStyleSheet();

/** Opens each screen in turn, and gives what the doc block lists that changed none of them. */
async function idleIn(game, screens) {
  const { properties, parts, slots } = await documented(game.localName);
  expect([properties, parts, slots].map((it) => it.length)).to.eql([12, 10, 2]);
  const idle = new Set([...properties, ...parts, ...slots.map((name) => `slot ${name}`)]);
  const rules = parts.map(
    (name, index) => `${game.localName}::part(${name}) { order: ${70 + index} }`,
  );
  sheet.replaceSync(rules.join(''));
  for (const slot of slots) {
    game.append(Object.assign(document.createElement('b'), { slot, textContent: 'Acme' }));
  }
  await until(() => queryAll(game, '[part="logo"]').length);
  for (const screen of screens) {
    await screen();
    for (const child of game.children) if (child.offsetHeight) idle.delete(`slot ${child.slot}`);
    for (const it of queryAll(game, '[part]')) idle.delete(parts[getComputedStyle(it).order - 70]);
    const before = looksOf(game);
    for (const property of properties.filter((it) => idle.has(it))) {
      game.style.setProperty(property, valueFor(property));
      if (looksOf(game) !== before) idle.delete(property);
      game.style.removeProperty(property);
    }
  }
  return [...idle];
}

function luminance(colour) {
  const paint = new OffscreenCanvas(1, 1).getContext('2d');
  paint.fillStyle = colour;
  paint.fillRect(0, 0, 1, 1);
  const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data]
    .map((it) => it / 255)
    .map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

describe('theming', () => {
  beforeEach(async () => {
    document.adoptedStyleSheets.push(sheet);
    await reduceMotion();
  });
  afterEach(() => {
    sheet.replaceSync('');
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== sheet);
  });

  const shows = (game, part) => until(() => queryAll(game, `[part="${part}"]`).length);

  it('gives an effect to each property, part and slot that the arena documents', async () => {
    const game = await open(device(testArcade()));
    const idle = await idleIn(game, [
      () => press(game, 'Como jogar').then(() => shows(game, 'dialog')),
      async () => {
        await press(game, 'Fechar');
        await press(game, 'Jogar contra o robô');
        await shows(game, 'hand');
      },
    ]);
    expect(idle).to.eql([]);
  });

  it('gives an effect to each that Dragon Fusion documents', async () => {
    const { element } = await openGame();
    const screens = [() => press(element, 'Configurações').then(() => shows(element, 'dialog'))];
    expect(await idleIn(element, screens)).to.eql([]);
  });

  it('derives text that meets AA from a dark, a light or a middling colour', async () => {
    const game = await open(device(testArcade()));
    await press(game, 'Como jogar');
    await shows(game, 'dialog');
    const surfaces = {
      background: '.desk h2',
      action: '.primary',
      secondary: '[part="dialog-heading"]',
      panel: 'ol b:not(.example *)',
    };
    for (const colour of ['#c8102e', '#ff0000', '#0a7a4b', '#757575', '#777777', '#fff', '#000']) {
      for (const [name, selector] of Object.entries(surfaces)) {
        game.style.setProperty(`--vira-${name}`, colour);
        const text = getComputedStyle(queryAll(game, selector)[0]).color;
        const [low, high] = [luminance(colour), luminance(text)].sort((a, b) => a - b);
        expect((high + 0.05) / (low + 0.05), `${name} ${colour}`).to.be.above(4.5);
      }
    }
  });

  it('leaves Jogadas and its notice as they are, whatever the page sets', async () => {
    const machine = await mount('jogadas-machine', { transport: device(testArcade()) });
    expect(await documented('jogadas-machine')).to.eql({ properties: [], parts: [], slots: [] });
    await document.fonts.ready;
    await until(() => !queryAll(machine, '.connecting').length);
    const [looks, words] = [looksOf(machine), textOf(machine.shadowRoot)];

    const { properties, parts, slots } = await documented('penalty-arena');
    const css = machine.constructor.elementStyles.map((it) => it.cssText).join('');
    const internal = [...css.matchAll(/var\((--[\w-]+)/g)].map(([, name]) => name);
    for (const name of [...properties, ...internal]) machine.style.setProperty(name, 'transparent');
    const hidden = [...parts, 'notice'].map((name) => `jogadas-machine::part(${name})`);
    sheet.replaceSync(`${hidden.join()}, .notice { display: none !important }`);
    for (const slot of [...slots, 'notice', '']) {
      machine.append(Object.assign(document.createElement('b'), { slot, textContent: 'Acme' }));
    }
    const strings = { notice: '', '.notice': '', 'jogadas.notice': '' };
    Object.assign(machine, { strings, currency: 'Pila', logo: 'logo.svg' }).requestUpdate();
    await machine.updateComplete;

    expect(looksOf(machine) === looks).to.equal(true);
    expect(textOf(machine.shadowRoot)).to.equal(words);
    expect(queryAll(machine, '[part], slot, img').length).to.equal(0);
    expect(queryAll(machine, '.notice')[0].offsetHeight).to.be.above(0);
  });
});
