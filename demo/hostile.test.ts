import { readdir, readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { JOGADAS_HEIGHT, reserveCss } from '../components/core/space.ts';
import { VERSION } from '../components/core/version.ts';
import { legalSwaps } from '../party/fusion/rules/swap.ts';
import { partnerToken, TEST_KEYS } from '../party/identity/testing/sign-in.ts';
import { DEMO_CONFIG } from '../party/partners/protocol.ts';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';
import { loaderOf, openHostPage } from './testing/host-page.ts';
import { partnerSite } from './testing/partner-site.ts';
import { button, play, stacks } from './testing/shoot-out.ts';

const arcade = useArcade();
const TAGS = ['penalty-arena', 'fusion-board', 'jogadas-machine'];
const EVERY_GAME = TAGS.map((tag) => `<${tag}></${tag}>`).join('');

const definedOn = (page) =>
  page.evaluate((tags) => tags.filter((it) => customElements.get(it)), TAGS);
/** Observers report after a frame, so by the third any that was going to has. */
const frames = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });
const draw = async (machine) => {
  await button(machine, 'SORTEAR').click();
  await machine.locator('.chip').first().waitFor();
};

/** The games' private custom properties that are read with a fallback, and so may be unset. */
async function optionalProperties() {
  const files = (await readdir('components', { recursive: true })).filter((it) =>
    /^(?!admin).*(?<!\.test)\.ts$/.test(it),
  );
  const sources = await Promise.all(files.map((it) => readFile(`components/${it}`, 'utf8')));
  return [...new Set(sources.join().match(/(?<=var\(\s*)--(?!vira-)[\w-]+(?=,)/g))];
}

// The tests of each group are one visit, in order.
describe('a page that sets every trap', () => {
  let host, page, arena, fusion;
  const matchSockets = () => host.sockets.filter((it) => it.includes('/match/')).length;
  const viewOf = (screen) => screen.evaluate((it) => it.view ?? it.frame.view);
  const turn = async () => (await viewOf(arena.locator('arena-match'))).turn;

  beforeAll(async () => {
    const { url } = arcade;
    const policy = `default-src 'none'; script-src ${url} 'nonce-own'; style-src 'nonce-own'; font-src ${url}; connect-src ${url} ${url.replace('http', 'ws')}; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'`;
    const body = `<style nonce="own">
        html { font-size: 62.5% }
        body { letter-spacing: 5px; text-transform: uppercase; direction: rtl; font-style: italic }
        * { padding: 7px }
        main { transform: scale(0.5); transform-origin: top }
      </style>
      <script nonce="own">${await readFile('node_modules/gsap/dist/gsap.min.js', 'utf8')}</script>
      <script nonce="own">
        trustedTypes.createPolicy('lit-html', {});
        window.litHtmlVersions = ['own'];
        const own = { gsap, keys: [], sent: [], globals: Object.getOwnPropertyNames(window) };
        addEventListener('keydown', ({ key }) => own.keys.push(key));
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (frame) {
          if (this.url.includes('/match/')) own.socket = this, own.sent.push(JSON.parse(frame).type);
          send.call(this, frame);
        };
        AudioContext = class extends AudioContext { constructor() { own.audio = super() } };
      </script>
      ${loaderOf(arcade)}${loaderOf(arcade, '?v=2')}
      <main>${EVERY_GAME}<jogadas-machine lang="en"></jogadas-machine></main>`;
    host = await openHostPage(arcade, body, {
      headers: { 'Content-Security-Policy': policy },
      viewport: { width: 420, height: 740 },
      hasTouch: true,
    });
    ({ page } = host);
    [arena, fusion] = TAGS.map((tag) => page.locator(tag));
    return host.close;
  });

  test('all three kinds, and two of a kind, share it without taking focus', async () => {
    await button(fusion, 'Aceitar').waitFor();
    await button(arena, 'Jogar online').waitFor();
    await button(page, 'DRAW').waitFor();
    expect(await page.evaluate('document.activeElement.localName')).toBe('body');
    await draw(page.locator('jogadas-machine').first());
  });

  test('font declared in a shadow root: our faces load, under names of our own', async () => {
    const loaded = await page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter((face) => face.status === 'loaded')
        .map((face) => face.family.replaceAll('"', '')),
    );
    expect(new Set(loaded)).toEqual(
      new Set(['Vira Lilita One', 'Vira Quicksand', 'Vira Comfortaa']),
    );
  });

  test('rem, inherited and universal rules: no text of ours changes with the page’s', async () => {
    const looks = () =>
      page
        .locator('main')
        .locator('button, h1, p')
        .evaluateAll((all) =>
          all.map((it) => {
            const { font, letterSpacing, textTransform, direction } = getComputedStyle(it);
            return [font, letterSpacing, textTransform, direction].join();
          }),
        );
    expect(await page.locator('main').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    const hostile = await looks();
    await page.evaluate(() => [0, 0].map((rule) => document.styleSheets[0].deleteRule(rule)));
    expect(hostile.length).toBeGreaterThan(20);
    expect(await looks()).toEqual(hostile);
  });

  test('inherited custom properties: none of the page’s stands in for one of ours', async () => {
    const names = await optionalProperties();
    expect(names).toContain('--shadow');
    const inherited = await page.evaluate((all) => {
      const [sheet] = document.styleSheets;
      sheet.insertRule(`html { ${all.map((name) => `${name}: 9px`).join(';')} }`);
      const found = [...document.querySelectorAll('penalty-arena, fusion-board')]
        .map((game) => getComputedStyle(game.shadowRoot.querySelector('.root')))
        .map((style) => all.filter((name) => style.getPropertyValue(name).includes('9px')));
      sheet.deleteRule(0);
      return found;
    }, names);
    expect(inherited).toEqual([[], []]);
  });

  test('the page’s own colours get readable text, in the script as it is served', async () => {
    const textOn = async (colour) => {
      await page.evaluate(
        (it) => document.styleSheets[0].insertRule(`html { --vira-action: ${it} }`),
        colour,
      );
      const text = await button(arena, 'Jogar online').evaluate((it) => getComputedStyle(it).color);
      await page.evaluate(() => document.styleSheets[0].deleteRule(0));
      return text;
    };
    expect(await textOn('navy')).toBe('color(xyz-d65 0.9505 1 1.089)');
    expect(await textOn('white')).toBe('color(xyz-d65 0 0 0)');
  });

  test('position: fixed captured: a dialog covers its own game, and no more', async () => {
    const cover = fusion.locator('vira-dialog');
    expect(await cover.boundingBox()).toEqual(await fusion.locator('.root').boundingBox());
  });

  test('touch against scroll: a swipe on a scaled board swaps, and the page stays', async () => {
    await acceptTerms(page);
    await button(fusion, 'JOGAR').click();
    await fusion.getByRole('grid').scrollIntoViewIfNeeded();
    const stage = fusion.locator('fusion-stage');
    const swaps = legalSwaps((await viewOf(stage)).board);
    const { from, to } = swaps.find((it) => Math.abs(it.from - it.to) > 1) ?? swaps[0];
    const before = await page.evaluate('scrollY');
    const finger = await page.context().newCDPSession(page);
    for (const [type, cell] of Object.entries({ touchStart: from, touchMove: to })) {
      const { x, y, width, height } = await fusion
        .locator('[role=gridcell]')
        .nth(cell)
        .boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await viewOf(stage)).turn).toBe(1);
    expect(await page.evaluate('scrollY')).toBe(before);
  });

  test('keys and focus: typing in a field sets off none of the page’s shortcuts', async () => {
    await arena.getByRole('button', { name: /^Carteira/ }).click();
    await button(arena, 'Perfil').click();
    await arena.getByLabel('Apelido').pressSequentially('s/');
    await button(arena, 'Fechar').click();
    await page.keyboard.press('x');
    expect(await page.evaluate('own.keys')).toEqual(['x']);
  });

  test('audio after an interruption: the next tap resumes it', async () => {
    await page.evaluate('own.audio.suspend()');
    await button(arena, 'Jogar contra o robô').click();
    await expect.poll(() => page.evaluate('own.audio.state')).toBe('running');
  });

  test('element moved: the match goes on, on the same socket', async () => {
    await stacks(arena).first().waitFor();
    await arena.evaluate((it) => it.parentNode.prepend(it));
    await button(arena, 'Esquerda').click();
    expect(matchSockets()).toBe(1);
  });

  test('scaled ancestor: a dragged card stays under the finger', async () => {
    const stack = button(arena, 'Centro');
    await stack.hover();
    const { x, y, width, height } = await stack.boundingBox();
    const cardAfter = async (across) => {
      await page.mouse.move(x + width / 2 + across, y + height / 2);
      await frames(page);
      return (await stack.locator('arena-card').last().boundingBox()).x;
    };
    await page.mouse.down();
    const near = await cardAfter(20);
    expect((await cardAfter(60)) - near).toBeCloseTo(40, -1);
    await page.mouse.up();
  });

  test('back/forward cache: the socket closes on pagehide, and a new one opens on return', async () => {
    const fire = (name) => `dispatchEvent(new PageTransitionEvent('${name}', { persisted: true }))`;
    await page.evaluate(fire('pagehide'));
    expect(await page.evaluate('own.socket.readyState')).toBeGreaterThan(1);
    await page.evaluate(fire('pageshow'));
    await expect.poll(() => page.evaluate('own.socket.readyState')).toBe(1);
    expect(matchSockets()).toBe(2);
  });

  test('buffered sends: a card played into a dead socket is never sent later', async () => {
    await button(arena, 'Direita').click();
    await button(arena, 'Jogar carta').evaluate((it) => (own.socket.close(), it.click()));
    await expect.poll(() => page.evaluate('own.socket.readyState')).toBe(1);
    await stacks(arena).first().waitFor();
    expect(await page.evaluate('own.sent')).not.toContain('turn.play');
  });

  test('hidden tab: the match moves on with no animation to wait for', async () => {
    const before = await turn();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await play(arena, 'Esquerda');
    await expect.poll(turn).toBeGreaterThan(before);
    const running = (it) =>
      it.shadowRoot.getAnimations().filter((one) => one.playState === 'running');
    expect(await arena.locator('arena-pitch').evaluate(running)).toEqual([]);
    await page.evaluate('delete document.hidden');
  });

  test('an effect run twice: a tag added, removed and added again has one socket', async () => {
    const before = host.sockets.length;
    await page.evaluate(async () => {
      const machine = Object.assign(document.createElement('jogadas-machine'), { id: 'twice' });
      document.body.prepend(machine);
      await machine.updateComplete;
      machine.remove();
      document.body.prepend(machine);
    });
    await draw(page.locator('#twice'));
    expect(host.sockets.length - before).toBe(1);
  });

  test('framework values: false, null and undefined mean that nothing is set', async () => {
    const errors = await recordEvents(page, 'vira-error');
    const machine = page.locator('#twice');
    await machine.evaluate((it) =>
      Object.assign(it, {
        host: false,
        partner: undefined,
        lang: null,
        view: false,
        wordmark: false,
      }),
    );
    await draw(machine);
    expect(await machine.locator('h1').textContent()).toContain('FORTUNE TIGER');
    // The arena is in a match, whose link is made from `shareUrl` at each render.
    await arena.evaluate((it) => Object.assign(it, { shareUrl: false }).updateComplete);
    await arena.evaluate((it) => {
      const spelt = { token: 'false', partner: 'null', lang: 'undefined', strings: 'false' };
      for (const [name, text] of Object.entries(spelt)) it.setAttribute(name, text);
      return it.updateComplete;
    });
    expect(await arena.locator('arena-match').count()).toBe(1);
    expect(await errors()).toEqual([]);
  });

  test('the host has its own gsap and Lit: they are left alone, and it gains no global', async () => {
    const found = await page.evaluate(() => ({
      gained: Object.getOwnPropertyNames(window).filter((it) => !own.globals.includes(it)),
      copies: [gsap === own.gsap, gsapVersions.length, litHtmlVersions, 'metadata' in Symbol],
    }));
    expect(found).toEqual({ gained: [], copies: [true, 1, ['own'], false] });
  });

  test('it gains no style, and asks nothing of a third party', async () => {
    const styles = () => [
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      document.querySelectorAll('[style], [class], link').length,
    ];
    expect(await page.evaluate(styles)).toEqual([1, 0, 0]);
    const hosts = [...host.requests, ...host.sockets].map((it) => new URL(it).host);
    expect(new Set(hosts)).toEqual(new Set([page.url(), arcade.url].map((it) => new URL(it).host)));
  });

  test('strict CSP, Trusted Types and a tag defined twice: the console has stayed silent', () => {
    expect(host.complaints).toEqual([]);
  });

  test('a second copy of another version is ignored, with one warning', async () => {
    expect(VERSION).toBe(JSON.parse(await readFile('package.json', 'utf8')).version);
    const other = `${arcade.url}/embed.js?v=3`;
    const body = (await (await fetch(other)).text()).replaceAll(`"${VERSION}"`, '"9.9.9"');
    await page.route(other, async (route) =>
      route.fulfill({ response: await route.fetch(), body }),
    );
    await page.evaluate(`import('${other}').then(() => 0)`);
    await expect
      .poll(() => host.complaints)
      .toEqual([`Vira Arcade 9.9.9 is ignored: ${VERSION} is already on this page.`]);
  });
});

test('sandboxed frame, with storage blocked: a guest plays, and an invitation is selectable text', async () => {
  const inner = await partnerSite(`${loaderOf(arcade)}<penalty-arena></penalty-arena>`);
  const outer = `<iframe sandbox="allow-scripts" src="${inner}" width="340" height="700"></iframe>`;
  const [, frame] = (await arcade.visit(await partnerSite(outer))).frames();
  await expect(frame.evaluate('localStorage')).rejects.toThrow(/SecurityError/);
  await frame.getByRole('button', { name: /amigo/i }).click();
  await frame.getByRole('button', { name: /^Criar/ }).click();
  expect(await frame.locator('input[readonly]').inputValue()).toContain('#vira-invite=');
});

describe('an article', () => {
  let host, page;
  const heights = () =>
    page.evaluate(() => games.map((game) => game.getBoundingClientRect().height));

  beforeAll(async () => {
    const body = `<style>* { margin: 0; padding: 0 }</style>${loaderOf(arcade)}
      <div hidden><jogadas-machine></jogadas-machine></div>
      <p style="height: 9000px"></p><site-widget></site-widget><p>The end.</p>`;
    host = await openHostPage(arcade, body);
    ({ page } = host);
    return host.close;
  });

  test('tags added later in nested shadow roots get their space, and far or hidden ones fetch nothing', async () => {
    await page.evaluate(() => {
      const rootOf = (element) => element.attachShadow({ mode: 'open' });
      window.games = ['penalty-arena', 'fusion-board'].map((tag) => document.createElement(tag));
      games[0].lang = 'en';
      games[0].shareUrl = 'https://example.com/early';
      customElements.define(
        'site-widget',
        class extends HTMLElement {
          inner = rootOf(rootOf(this).appendChild(document.createElement('div')));
        },
      );
    });
    await page.locator('site-widget').evaluate(({ inner }) => inner.append(...games));
    await expect.poll(heights).toEqual([740, 740]);
    await frames(page);
    expect(host.requests).toEqual([page.url(), `${arcade.url}/embed.js`]);
  });

  test('a game whose script fails to arrive says so, and loads when it can', async () => {
    const errors = await recordEvents(page, 'vira-error');
    await page.route('**/assets/*', (route) => route.abort());
    await page.evaluate(() => (games.pop().remove(), games[0].scrollIntoView()));
    await page.getByRole('alert').getByText('The game did not load.').waitFor();
    await page.unrouteAll();
    await button(page, 'Try again').evaluateAll((all) => all.forEach((it) => it.click()));
    await button(page, 'Play online').waitFor();
    expect(await page.getByText('did not load').count()).toBe(0);
    expect(await errors()).toMatchObject([{ code: 'load_failed' }]);
    expect([await definedOn(page), await heights()]).toEqual([['penalty-arena'], [740]]);
  });

  test('properties set before the upgrade survive it, and stay live', async () => {
    const read = () => [games[0].shareUrl, Object.hasOwn(games[0], 'shareUrl')];
    expect(await page.evaluate(read)).toEqual(['https://example.com/early', false]);
  });

  test('idle arenas send nothing and create no room, until one is tapped', async () => {
    const files = async () =>
      (await readdir(arcade.data, { recursive: true })).filter((it) => it.endsWith('.sqlite'))
        .length;
    const talk = () => [...host.requests.filter((it) => it.includes('/api/')), ...host.sockets];
    const before = await files();
    await page.evaluate(async () => {
      for (let view = 0; view < 10; view++) {
        const arena = document.createElement('penalty-arena');
        const ready = new Promise((resolve) => arena.addEventListener('vira-ready', resolve));
        games[0].before(arena);
        await ready.then(() => new Promise(requestAnimationFrame));
        arena.remove();
      }
    });
    expect([talk(), await files()]).toEqual([[], before]);
    await page.getByRole('button', { name: /^Wallet/ }).click();
    await expect.poll(() => host.sockets).toHaveLength(1);
    expect(await files()).toBeGreaterThan(before);
  });

  test('a returning player’s idle arena opens no socket either', async () => {
    const answered = page.waitForResponse(
      (it) => it.url().endsWith('/api/me') && it.status() === 200,
    );
    const before = host.requests.length;
    await page.evaluate(() => games[0].replaceWith(document.createElement('penalty-arena')));
    await (await answered).finished();
    await frames(page);
    expect(new Set(host.requests.slice(before).filter((it) => it.includes('/api/')))).toEqual(
      new Set([`${arcade.url}/api/me`]),
    );
    expect(host.sockets).toHaveLength(1);
  });

  test('a game in a hidden panel loads when it is shown, in just the space that was held', async () => {
    const machine = page.locator('jogadas-machine');
    const held = await machine.evaluate((it) => {
      scrollTo(0, 0);
      it.parentNode.hidden = false;
      return it.offsetHeight;
    });
    await button(machine, 'SORTEAR').waitFor();
    expect(await machine.evaluate((it) => it.offsetHeight)).toBe(held);
  });

  test('Jogadas fits its held space at every width, view and language', async () => {
    const overflows = await page.locator('jogadas-machine').evaluate(async (it, views) => {
      const found = [];
      await document.fonts.ready;
      for (const view of views) {
        for (const lang of ['pt-BR', 'en']) {
          await Object.assign(it, { view, lang }).updateComplete;
          for (const width of [300, 319, 321, 375, 700, 958, 960, 1100, 1150, 1280, 1920]) {
            it.style.width = `${width}px`;
            const held = it.shadowRoot.querySelector('.strut');
            if (it.offsetHeight > parseFloat(getComputedStyle(held).paddingTop))
              found.push([view, lang, width]);
          }
        }
      }
      return found;
    }, Object.keys(JOGADAS_HEIGHT));
    expect(overflows).toEqual([]);
  });
});

test('the published CSS holds the same space before the loader has run', async () => {
  const tags = `${EVERY_GAME}<jogadas-machine view="jogadas"></jogadas-machine>`;
  const far = `<style>${reserveCss()}</style><p style="height: 9000px"></p><main>${tags}</main>`;
  const page = await arcade.visit(await partnerSite(far));
  const heights = () =>
    page.locator('main > *').evaluateAll((all) => all.map((it) => it.offsetHeight));
  expect(await heights()).toEqual([740, 740, 1084, 812]);
  await page.addScriptTag({ type: 'module', url: `${arcade.url}/embed.js` });
  expect(await heights()).toEqual([740, 740, 1084, 812]);
  await page
    .locator('style')
    .first()
    .evaluate((it) => it.remove());
  expect(await heights()).toEqual([740, 740, 1084, 812]);
});

test('a browser that is too old is told so, and fetches no game', async () => {
  const old =
    '<script>delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets; const codes = []; addEventListener("vira-error", (it) => codes.push(it.detail.code))</script>';
  const page = await arcade.visit(await partnerSite(old + loaderOf(arcade) + EVERY_GAME));
  await frames(page);
  expect(await page.getByRole('alert').allTextContents()).toEqual(
    TAGS.map(() => 'Atualize o navegador para jogar.'),
  );
  expect(await page.evaluate('codes')).toEqual(TAGS.map(() => 'unsupported_browser'));
  expect(
    await page.evaluate(
      'performance.getEntriesByType("resource").filter((it) => it.name.includes("/assets/"))',
    ),
  ).toEqual([]);
});

describe('bad input', () => {
  let page;
  const NOT_HERE = /(não está disponível|Indisponível) nesta página/;

  /** Puts one game on the page. An idle arena sends nothing, so some faults wait for its `tap`. */
  async function mount(tag, attributes, tap) {
    const errors = await recordEvents(page, 'vira-error');
    await page.evaluate(
      ([name, values]) => {
        const game = document.createElement(name);
        for (const [key, value] of Object.entries(values)) game.setAttribute(key, value);
        document.querySelector('main').replaceChildren(game);
      },
      [tag, attributes],
    );
    if (tap && tag === 'penalty-arena') await button(page, 'Jogar contra o robô').click();
    return errors;
  }

  async function expectFault(errors, code, cause, words) {
    await page.getByText(words).first().waitFor();
    await expect.poll(errors).toContainEqual({ code, message: expect.stringContaining(cause) });
  }

  beforeAll(async () => {
    const settings = { origins: ['*'], config: DEMO_CONFIG, keys: TEST_KEYS };
    await arcade.admin('PUT', '/partners/acme', settings);
    const host = await openHostPage(arcade, `${loaderOf(arcade)}<main></main>`);
    ({ page } = host);
    return host.close;
  });

  describe.each(TAGS)('%s', (tag) => {
    test('a host that is no address is named at once', async () => {
      await expectFault(
        await mount(tag, { host: 'no such host' }),
        'bad_host',
        'no such host',
        NOT_HERE,
      );
    });

    test('a host that is someone else’s server is named', async () => {
      const host = new URL(await partnerSite('')).origin;
      await expectFault(await mount(tag, { host }, true), 'offline', host, /Sem conexão|conexão/i);
    });

    test.each(['nobody', 'No Body!'])('the unknown partner "%s" is named', async (partner) => {
      const errors = await mount(tag, { partner }, true);
      await expectFault(errors, 'unknown_partner', partner.toLowerCase(), NOT_HERE);
    });

    test('an unsupported lang is named, and the game speaks Portuguese', async () => {
      const errors = await mount(tag, { lang: 'tlh' });
      await expectFault(errors, 'unsupported_lang', 'tlh', /Jogar online|Aceitar|SORTEAR/);
    });
  });

  test.each(TAGS.slice(0, 2))(
    '%s names an expired token, and a new one signs in with no reload',
    async (tag) => {
      const tokenOf = (claims) => partnerToken(claims, { partner: 'acme' });
      const errors = await mount(tag, { partner: 'acme', token: await tokenOf({ exp: 1e9 }) });
      await expectFault(errors, 'expired_partner_token', 'expired', 'Sua sessão expirou');
      const signedIn = page.waitForResponse(
        (it) => it.url().endsWith('/api/me') && it.status() === 200,
      );
      await page.locator(tag).evaluate((it, token) => (it.token = token), await tokenOf({}));
      await signedIn;
      await page.getByText('Sua sessão expirou').waitFor({ state: 'detached' });
    },
  );

  test('a host works with or without a scheme and a trailing slash', async () => {
    const { host } = new URL(arcade.url);
    for (const written of [host, `${host}/`, `//${host}`, `http://${host}/`]) {
      const errors = await mount('jogadas-machine', { host: written });
      const draws = await recordEvents(page, 'jogadas-draw');
      await button(page, 'SORTEAR').click();
      await expect.poll(draws).toHaveLength(1);
      expect(await errors()).toEqual([]);
    }
  });
});
