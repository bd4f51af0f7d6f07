import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { inProject, STORYBOOK } from '../party/tools/paths.ts';
import { useArcade } from './testing/arcade.ts';
import { button } from './testing/shoot-out.ts';
import { StoryTour, TEST_RUNNER } from './testing/story-tour.ts';

// Before the server starts, since it serves the Storybook that it finds.
beforeAll(() => void execSync('npm run build:storybook', { stdio: 'pipe' }), 300_000);
const arcade = useArcade({}, STORYBOOK);

const startTour = async () =>
  StoryTour.start(await arcade.visit('about:blank', TEST_RUNNER), `${arcade.url}/storybook`);

const isLive = ({ tags }) => tags.includes('live');

/** The tags that the games, the account and the console register. */
const shippedTags = () =>
  readdirSync(inProject('components'), { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/testing|\.test\./.test(file))
    .flatMap((file) => [
      ...readFileSync(inProject(`components/${file}`), 'utf8').matchAll(/^define\('([\w-]+)'/gm),
    ])
    .map(([, tag]) => tag);

test(
  'every story draws its screen with no error and no violation, and every element is in one',
  { timeout: 600_000 },
  async () => {
    const { entries } = await (await fetch(`${arcade.url}/storybook/index.json`)).json();
    const stories = Object.values(entries).filter(({ type }) => type === 'story');
    const tour = await startTour();
    const calls = [];
    tour.page.on('request', (it) => it.url().includes('/api/') && calls.push(it.url()));
    tour.page.on('websocket', (it) => calls.push(it.url()));

    const unseen = new Set(shippedTags());
    expect(unseen).toContain('penalty-arena');
    for (const story of stories.toSorted((a, b) => isLive(a) - isLive(b))) {
      await tour.open(story.id);
      const found = await tour.problems();
      if (!isLive(story)) found.push(...calls.splice(0).map((url) => `It called ${url}`));
      expect.soft(found, story.id).toEqual([]);
      for (const tag of await tour.tags()) unseen.delete(tag);
    }
    expect([...unseen]).toEqual([]);
  },
);

test('a console error, a violation and a small target are each caught when planted', async () => {
  const tour = await startTour();
  await tour.open('jogadas-the-element--playable');
  await tour.page.locator('.card').evaluate((card) => {
    const nameless = card.appendChild(document.createElement('button'));
    nameless.style.cssText = 'all: revert; width: 30px; height: 30px';
    nameless.append(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));
    console.error('planted');
  });
  expect(await tour.problems()).toEqual([
    expect.stringMatching(/^console: planted/),
    expect.stringMatching(/^button-name: <button/),
    expect.stringMatching(/is 30×30$/),
  ]);
});

test('controls and the language change a story in place', async () => {
  const tour = await startTour();
  const storyId = 'account-wallet--new-guest';
  await tour.open(storyId);
  await tour.change('updateGlobals', { globals: { lang: 'en' } });
  await tour.page.getByRole('dialog', { name: 'Wallet' }).waitFor();
  const updatedArgs = { '--vira-panel': '#102030' };
  await tour.change('updateStoryArgs', { storyId, updatedArgs });
  const panel = (dialog) => getComputedStyle(dialog).getPropertyValue('--_panel');
  expect(await tour.page.getByRole('dialog').evaluate(panel)).toBe('#102030');
});

test('a live story plays on its host, says when there is none, and logs its events', async () => {
  const storyId = 'jogadas-the-element--live-server';
  const page = await arcade.visit(`/storybook/?path=/story/${storyId}`, {
    viewport: { width: 1280, height: 800 },
  });
  const canvas = page.frameLocator('#storybook-preview-iframe');
  const socket = page.waitForEvent('websocket', (it) => it.url().includes('/jogadas/'));
  await button(canvas, 'SORTEAR').click();
  await socket;
  await page.getByRole('tab', { name: 'Actions' }).click();
  await page.getByText('jogadas-draw').filter({ visible: true }).first().waitFor();

  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('textarea[name=host]').fill('not an address');
  await canvas.getByRole('heading', { name: 'No server answers' }).waitFor();

  await page.getByRole('link', { name: 'Introduction' }).click();
  await canvas.getByRole('link', { name: 'Vira Arena' }).click();
  await canvas.getByRole('cell', { name: 'arena-end', exact: true }).waitFor();
});
