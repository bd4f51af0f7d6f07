import { expect, test } from 'vitest';
import { serve } from '../party/tools/serve.ts';
import { useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';
import { partnerSite } from './testing/partner-site.ts';

const arcade = useArcade();
const TAGS = ['penalty-arena', 'fusion-board', 'jogadas-machine'];
const definedOn = (page) =>
  page.evaluate((tags) => tags.filter((it) => customElements.get(it)), TAGS);

test('the front page shows the three games, and each link leads to its game', async () => {
  const page = await arcade.visit('/');
  const pictures = () =>
    Promise.all([...document.images].map((it) => it.decode().then(() => it.src)));
  expect(await page.evaluate(pictures)).toHaveLength(4);
  for (const [i, tag] of TAGS.entries()) {
    await page.getByRole('link').nth(i).click();
    await page.locator(`${tag} button`).first().waitFor();
    expect(await definedOn(page)).toEqual([tag]);
    await page.goBack();
  }
});

test('the copied snippets play on another origin, under a strict content security policy', async () => {
  const home = await arcade.visit('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  let snippets = '';
  for (const radio of await home.getByRole('radio').all()) {
    await radio.check();
    await home.getByRole('button', { name: 'Copiar código' }).click();
    await home.getByText('Copiado!').waitFor();
    snippets += await home.evaluate(() => navigator.clipboard.readText());
  }

  const { url } = arcade;
  const policy = `default-src 'none'; script-src ${url}; font-src ${url}; connect-src ${url} ${url.replace('http', 'ws')}; require-trusted-types-for 'script'; trusted-types lit-html`;
  const address = await partnerSite(snippets, { 'Content-Security-Policy': policy });
  const page = await arcade.visit('about:blank', { reducedMotion: 'no-preference' });
  const complaints = [];
  page.on(
    'console',
    (it) => ['error', 'warning'].includes(it.type()) && complaints.push(it.text()),
  );
  await page.goto(address);

  await page.getByRole('button', { name: 'SORTEAR' }).click();
  await page.locator('.chip').waitFor();
  await acceptTerms(page);
  await page.getByRole('button', { name: 'JOGAR', exact: true }).click();
  await page.getByRole('grid').waitFor();
  await page.getByRole('button', { name: 'Jogar contra o robô' }).click();
  await page.getByRole('button', { name: 'Esquerda' }).click();
  await page.getByRole('button', { name: 'Jogar carta' }).click();
  expect(complaints).toEqual([]);
});

test('the loader fetches a game only when its tag appears, and may itself load twice', async () => {
  const script = (query) => `<script type="module" src="${arcade.url}/embed.js${query}"></script>`;
  const page = await arcade.visit(await partnerSite(script('') + script('?v=2')));
  expect(await definedOn(page)).toEqual([]);
  await page.evaluate(() => document.body.append(document.createElement('fusion-board')));
  await page.getByRole('button', { name: 'Aceitar' }).waitFor();
  expect(await definedOn(page)).toEqual(['fusion-board']);
});

test('a game whose script fails to arrive says so, and loads when it can', async () => {
  const page = await arcade.visit('about:blank');
  await page.route('**/assets/*', (route) => route.abort());
  await page.goto(`${arcade.url}/arena/`);
  await page.getByRole('alert').getByRole('button', { name: 'Tentar de novo' }).waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Jogar online' }).waitFor();
  expect(await page.locator('penalty-arena > p').count()).toBe(0);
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
