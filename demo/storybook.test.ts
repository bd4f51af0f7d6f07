import { execSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { STORYBOOK } from '../party/tools/paths.ts';
import { useArcade } from './testing/arcade.ts';
import { button, play } from './testing/shoot-out.ts';

// Before the server starts, since it serves the Storybook that it finds.
beforeAll(() => void execSync('npm run build:storybook', { stdio: 'pipe' }));
const arcade = useArcade({}, STORYBOOK);

const story = (id) => `${arcade.url}/storybook/iframe.html?id=${id}`;

/** All of them take two minutes, so a plain run opens the first and the last of each file. */
function chosenFrom(entries) {
  const stories = Object.values(entries);
  const isAtAnEnd = ({ title }, i) =>
    stories[i - 1]?.title !== title || stories[i + 1]?.title !== title;
  return (import.meta.env.MODE === 'stories' ? stories : stories.filter(isAtAnEnd)).map(
    ({ id }) => id,
  );
}

test('the stories open with no error', { timeout: 360_000 }, async () => {
  const { entries } = await (await fetch(`${arcade.url}/storybook/index.json`)).json();
  const page = await arcade.visit('about:blank');
  const errors = [];
  page.on(
    'console',
    (it) => it.type() === 'error' && errors.push(`${it.location().url}: ${it.text()}`),
  );
  const [first, ...others] = chosenFrom(entries);
  await page.goto(story(first));
  await page.locator('.sb-show-main #storybook-root .root').first().waitFor();
  // As Storybook's own sidebar does, since loading the page again for each is ten times slower.
  const show = (storyId) =>
    new Promise((resolve) => {
      const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
      channel.on('storyFinished', (it) => it.storyId === storyId && resolve(it.status));
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  for (const id of others) expect.soft(await page.evaluate(show, id), id).toBe('success');
  expect(errors).toEqual([]);
});

test('each game is playable in its story, without a request to the server', async () => {
  const page = await arcade.visit('about:blank');
  const calls = [];
  page.on('request', (it) => it.url().includes('/api/') && calls.push(it.url()));
  page.on('websocket', (it) => calls.push(it.url()));

  await page.goto(story('jogadas--playable'));
  await button(page, 'SORTEAR').click();
  await page.locator('.chip').waitFor();

  await page.goto(story('dragon-fusion--playable'));
  await button(page, 'JOGAR').click();
  await page.getByRole('gridcell', { name: 'linha 8, coluna 8' }).waitFor();

  await page.goto(story('vira-arena--playable'));
  await button(page, 'Jogar contra o robô').click();
  await play(page, 'C');
  await page.getByText('Cobrança 2 de 10').first().waitFor();
  expect(calls).toEqual([]);
});
