import { expect, inject, onTestFinished, test } from 'vitest';
import { serve } from '../party/tools/serve.ts';
import { useArcade } from './testing/arcade.ts';
import { auditPage } from './testing/audit.ts';
import { acceptTerms } from './testing/consent.ts';
import { partnerSite } from './testing/partner-site.ts';
import { button, pairUp, play } from './testing/shoot-out.ts';

const arcade = useArcade();
const DESKTOP = { viewport: { width: 1280, height: 900 } };

test('the front page has the three live games and their snippet, and every link leads somewhere', async () => {
  const page = await arcade.visit('/');
  await button(page, 'Jogar online').waitFor();
  for (const [tag, name] of [
    ['fusion-board', 'Aceitar'],
    ['jogadas-machine', 'SORTEAR'],
  ]) {
    await page.locator(tag).scrollIntoViewIfNeeded();
    await page.getByRole('button', { name }).waitFor();
  }
  expect(await auditPage(page)).toEqual([]);

  await page.getByRole('radio', { name: 'Dragon Fusion' }).check();
  expect(await page.locator('#snippet').textContent()).toBe(
    `<script type="module" src="${arcade.url}/embed.js"></script>\n<fusion-board partner="demo"></fusion-board>`,
  );
  const links = await page.evaluate(() => [...document.links].map(({ href }) => href));
  expect(links).toContain(`${arcade.url}/en/`);
  for (const link of new Set(links))
    expect([link, (await fetch(link)).status]).toEqual([link, 200]);
});

test("the duel's two seats are two guests, who meet in a real match", async () => {
  const page = await arcade.visit('/duelo/', DESKTOP);
  const seats = await page.locator('penalty-arena').all();
  await button(seats[1], 'Jogar online').waitFor();
  expect(await auditPage(page)).toEqual([]);

  const [kicker, keeper] = await pairUp(...seats);
  await play(kicker, 'Esquerda');
  await play(keeper, 'Direita');
  await kicker.getByText('Você 1, Rival 0.', { exact: true }).waitFor();
  await keeper.getByText('Você 0, Rival 1.', { exact: true }).waitFor();
});

test("the playground's snippet gives its preview on another site, and it lists events", async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await arcade.visit('/en/playground/', { ...DESKTOP, permissions });
  await page.getByRole('listitem').getByText('vira-ready').waitFor();
  for (const name of ['Forest', 'Português', '375'])
    await page.getByRole('radio', { name }).check();
  await page.getByLabel('Action').fill('#ff8800');
  await page.getByLabel('Currency name').fill('"><i>&amp;');
  await button(page, 'Sample').click();
  await button(page, 'Copy code').click();
  await page.getByText('Copied!').waitFor();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(await auditPage(page)).toEqual([]);

  const lookOf = async () => {
    const game = page.locator('penalty-arena');
    const logo = await game.locator('img').getAttribute('src');
    const action = await button(game, 'Jogar online').evaluate(
      (it) => getComputedStyle(it).background,
    );
    const { width, height } = await game.boundingBox();
    return { logo, action, width, height, currency: await game.getAttribute('currency') };
  };
  const preview = await lookOf();
  expect(preview).toEqual({
    logo: `${arcade.url}/parceiro/logo.svg`,
    action: expect.stringContaining('rgb(255, 136, 0)'),
    width: 375,
    height: 620,
    currency: '"><i>&amp;',
  });
  await page.goto(await partnerSite(snippet));
  expect(await lookOf()).toEqual(preview);
});

test('the café signs a member in, grants points, and delivers a reward on a signed webhook', async () => {
  const page = await arcade.visit('/parceiro/', DESKTOP);
  await page.getByLabel('Um apelido qualquer').fill('<b>Ana');
  await button(page, 'Entrar').click();
  await page.getByText('Olá, <b>Ana').waitFor();
  await button(page, 'Pedir').click();
  for (const name of ['Carteira: 150 Grãos', 'Resgates', 'Resgatar: Pão de queijo']) {
    await button(page, name).click();
  }
  await acceptTerms(page);
  await button(page, 'Confirmar resgate').click();
  await page.getByText('Entrega confirmada').waitFor();
  const { rows } = await arcade.admin('GET', '/partners/demo-cafe/catalogue/requests');
  expect(rows).toMatchObject([{ item: 'pao-de-queijo', state: 'delivered' }]);
  expect(await page.locator('#receipts').textContent()).toContain(rows[0].id);
  expect(await auditPage(page)).toEqual([]);
});

test('in production there is no café, and its page says so', async () => {
  const env = { VIRA_MODE: 'production', VIRA_ADMIN_TOKEN: arcade.token };
  const data = `${arcade.data}/production`;
  const built = inject('built');
  const served = await serve({
    port: 0,
    address: '127.0.0.1',
    data,
    env,
    built,
    outbound: 'local',
  });
  onTestFinished(() => served.stop());
  const page = await arcade.visit(`http://127.0.0.1:${served.port}/parceiro/`);
  await page.getByText('O café está fechado').waitFor();
  expect(await button(page, 'Entrar').count()).toBe(0);
});

test('a second server on the same data folder is refused', async () => {
  const second = serve({ port: 0, address: '127.0.0.1', data: arcade.data });
  await expect(second).rejects.toThrow(/Another server is using .* set VIRA_DATA/);
});

test('files have their types, a folder is never listed, and nothing outside the site is served', async () => {
  const get = (path) => fetch(arcade.url + path, { redirect: 'manual' });
  const { headers } = await get('/embed.js');
  expect(headers.get('Content-Type')).toMatch(/^text\/javascript/);
  expect(headers.get('Content-Encoding')).toBe('gzip');
  expect((await get('/arena?lang=en')).headers.get('Location')).toBe('/arena/?lang=en');
  for (const path of [
    '/assets/',
    '/..%2fworker.js',
    '/%2e%2e/config.capnp',
    '/%00',
    '/%',
    '//arena',
  ]) {
    const response = await get(path);
    expect([path, response.status, (await response.json()).error.code]).toEqual([
      path,
      404,
      'not_found',
    ]);
  }
});
