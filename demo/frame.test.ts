import { expect, test } from 'vitest';
import { partnerToken, TEST_KEYS } from '../party/identity/testing/sign-in.ts';
import { useArcade } from './testing/arcade.ts';
import { codeBlocks } from './testing/code-blocks.ts';
import { partnerSite } from './testing/partner-site.ts';
import { button } from './testing/shoot-out.ts';

const arcade = useArcade();

const LISTENER = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

const iframe = (id, address, more = '') =>
  `<iframe id="${id}" src="${arcade.url}${address}" width="340" height="600" ${more}></iframe>`;

const heardOn = (page, type) => () =>
  page.evaluate(
    (it) => heard.filter((message) => message.type === it).map(({ detail }) => detail),
    type,
  );

const allow = (site) =>
  arcade.admin('PUT', '/partners/acme', { origins: [site], config: {}, keys: TEST_KEYS });

test('on an allowed origin, frames take their query, relay events and sign in by message', async () => {
  const blocks = await codeBlocks('frames.md');
  const documented = `<script>${blocks['frame.js']}</script>${blocks['frame.html']}`;
  const query = 'partner=acme&view=jogadas&wordmark=<b>Acme</b>&token=x&--vira-panel=nope';
  const site = await partnerSite(
    LISTENER +
      documented.replaceAll('https://games.example.com', arcade.url) +
      iframe('toy', `/frame/jogadas/?${query}`, 'referrerpolicy="no-referrer"') +
      iframe('board', '/frame/fusion/?partner=acme'),
  );
  await allow(site);
  const page = await arcade.visit('about:blank', { viewport: { width: 760, height: 1400 } });
  const token = await partnerToken({ nickname: 'Marta' }, { partner: 'acme' });
  await page.route('**/token', (route) => route.fulfill({ body: token }));
  await page.goto(`${site}games/`);

  const toy = page.frameLocator('#toy');
  await toy.getByText('<b>Acme</b>').first().waitFor();
  await toy.getByRole('button', { name: 'SORTEAR' }).click();
  await expect
    .poll(heardOn(page, 'jogadas-draw'))
    .toEqual([{ mode: 'normal', value: expect.any(Number) }]);
  expect((await heardOn(page, 'vira-resize')()).at(-1).height).toBeGreaterThan(300);
  const keepsRoom = () =>
    [sessionStorage, localStorage].map((it) => 'vira-arcade:jogadas-room' in it);
  expect(await toy.locator('body').evaluate(keepsRoom)).toEqual([true, false]);
  await button(page.frameLocator('#board'), 'Aceitar').waitFor();

  const arena = page.frameLocator('[title="Vira Arena"]');
  const paint = (it) => getComputedStyle(it).background;
  expect(await button(arena, 'Jogar online').evaluate(paint)).toContain('rgb(255, 138, 61)');
  await arena.getByRole('button', { name: /^Carteira: / }).waitFor();
  await arcade.admin('GET', '/partners/acme/subjects/ana');
  await button(arena, 'Amigo').click();
  await button(arena, 'Criar convite').click();
  expect(await arena.getByLabel('Link do convite').inputValue()).toContain(
    `${site}games/#vira-invite=`,
  );

  // A sibling frame is not the parent, so its sign-out is not heard. The parent's mistake comes after it.
  await toy
    .locator('body')
    .evaluate(() => parent.frames[0].postMessage({ type: 'vira-token', token: null }, '*'));
  await page.evaluate(() => frames[0].postMessage({ type: 'vira-token', token: 7 }, '*'));
  await expect.poll(heardOn(page, 'vira-error')).toEqual([
    { code: 'bad_frame_query', message: expect.stringContaining('postMessage') },
    { code: 'bad_frame_query', message: '--vira-panel: "nope" is not a color.' },
    { code: 'bad_frame_message', message: expect.any(String) },
  ]);
  expect(await arena.locator('penalty-arena').getAttribute('token')).toBe(token);
  await page.evaluate(() => frames[0].postMessage({ type: 'vira-token', token: null }, '*'));
  await arena.locator('penalty-arena:not([token])').waitFor();
});

test('a third origin gets no game and no message, and a null origin only what allows any', async () => {
  const address = '/frame/jogadas/?view=jogadas&partner=';
  const sandboxed = (partner) => iframe(partner, address + partner, 'sandbox="allow-scripts"');
  const site = await partnerSite(sandboxed('acme') + sandboxed('demo'));
  await allow(site);
  const page = await arcade.visit(site, { viewport: { width: 760, height: 1400 } });
  await page.frameLocator('#acme').getByText('allow-same-origin').waitFor();
  await page.frameLocator('#demo').getByRole('button', { name: 'SORTEAR' }).click();
  await page.frameLocator('#demo').locator('.chip').waitFor();

  const third = await partnerSite(
    LISTENER +
      iframe('told', `${address}acme`) +
      iframe('unknown', `${address}nobody`) +
      iframe('hidden', `${address}acme`, 'referrerpolicy="no-referrer"') +
      iframe('own', '/jogadas/'),
  );
  const blocked = [];
  page.on('requestfailed', (request) => blocked.push(request.url().replace(arcade.url, '')));
  await page.goto(third);
  await page
    .frameLocator('#told')
    .getByText(`${new URL(third).origin} is not an allowed origin`)
    .waitFor();
  await page.frameLocator('#unknown').getByText('No partner is named "nobody".').waitFor();
  await expect.poll(() => blocked.toSorted()).toEqual([`${address}acme`, '/jogadas/']);
  expect(await page.evaluate(() => heard)).toEqual([]);

  await page.goto(`${arcade.url}${address}acme`);
  await page.getByText(`adicionar ${arcade.url} às origens permitidas`).waitFor();
});
