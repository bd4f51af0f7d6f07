import type { Browser } from 'playwright-core';
import { reserveCss } from '../../../components/core/space.ts';
import { servePage } from '../page-server.ts';
import { withServer } from './server.ts';
import { FOUR_G, LOOKING_MS, SLOWDOWN, withBrowser, type Phone } from './shell-phone.ts';
import type { Row } from './row.ts';

/** Each game's tag, and a button of its first screen. */
const GAMES = {
  arena: { tag: 'penalty-arena', button: 'Jogar online' },
  fusion: { tag: 'fusion-board', button: 'Aceitar' },
  jogadas: { tag: 'jogadas-machine', button: 'SORTEAR' },
};
type Game = (typeof GAMES)[keyof typeof GAMES];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
  args?: { name?: string };
}

const LONG_TASK_MS = 50;
/** 3,000 elements, which is a heavy news page. */
const TEXT = '<p>Um <b>longo</b> parágrafo, com <a href="#">um link</a> no meio.</p>'.repeat(1000);
const WATCH_SHIFTS = `<script>let shifted = 0; new PerformanceObserver((list) => {
  for (const { value } of list.getEntries()) shifted += value;
}).observe({ type: 'layout-shift', buffered: true })</script>`;

/** A first visit. The screen is tall so that the text under the game is in sight, or it could not shift. */
async function onArticle(
  browser: Browser,
  { tag }: Game,
  head: string,
  measure: (phone: Phone) => Promise<number>,
): Promise<number> {
  const site = await servePage(`${head}<h1>Notícia</h1><${tag}></${tag}>${TEXT}`);
  const page = await browser.newPage({ viewport: { width: 375, height: 1400 }, hasTouch: true });
  try {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', FOUR_G);
    await devtools.send('Emulation.setCPUThrottlingRate', SLOWDOWN);
    await page.goto(site.address);
    return await measure({ page, devtools });
  } finally {
    await page.close();
    site.close();
  }
}

/** The longest task of a page's main thread while `work` goes on, and for a moment after it. */
async function longestTask(
  browser: Browser,
  { page }: Phone,
  work: () => Promise<unknown>,
): Promise<number> {
  await page.waitForTimeout(LOOKING_MS);
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  await page.waitForTimeout(LOOKING_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}.${tid}`;
  const main = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter((it) => it.name === 'RunTask' && main.includes(threadOf(it)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

async function rowsOn(browser: Browser, url: string): Promise<Row[]> {
  const loader = `${url}/embed.js`;
  const reserve = `<style>${reserveCss()}</style>`;
  // Through the protocol, since the driver's own helpers would be tasks of the page too.
  const run = ({ devtools }: Phone, expression: string): Promise<unknown> =>
    devtools.send('Runtime.evaluate', { expression, awaitPromise: true });

  const shift = (game: Game, css: string): Promise<number> => {
    const head = `${WATCH_SHIFTS}${css}<script type="module" src="${loader}"></script>`;
    return onArticle(browser, game, head, async ({ page }) => {
      await page.getByRole('button', { name: game.button }).waitFor();
      await page.waitForTimeout(LOOKING_MS);
      return page.evaluate<number>('shifted');
    });
  };
  // The game's scripts are never answered, so every task is the loader's.
  const loaderTask = (game: Game, extra = ''): Promise<number> =>
    onArticle(browser, game, reserve, async (phone) => {
      await phone.page.route('**/assets/*', () => undefined);
      const asked = phone.page.waitForRequest('**/assets/*');
      const load = `import('${loader}').then(() => { ${extra} })`;
      return longestTask(browser, phone, () => Promise.all([asked, run(phone, load)]));
    });
  const gameTask = (game: Game): Promise<number> =>
    onArticle(browser, game, reserve, (phone) =>
      longestTask(browser, phone, async () => {
        await run(
          phone,
          `new Promise((ready) => { addEventListener('vira-ready', ready); import('${loader}') })`,
        );
        await phone.page.waitForTimeout(2 * LOOKING_MS);
      }),
    );

  const rows: Row[] = [];
  for (const [key, game] of Object.entries(GAMES)) {
    const name = `embed.${key}`;
    rows.push(
      { name: `${name}.shift`, value: await shift(game, reserve), unit: 'score', atMost: 0 },
      { name: `${name}.loader`, value: await loaderTask(game), unit: 'ms', atMost: LONG_TASK_MS },
      { name: `${name}.game`, value: await gameTask(game), unit: 'ms' },
    );
  }
  // Two spoilt pages, which prove that the measures can fail.
  const stall = 'for (const end = performance.now() + 60; performance.now() < end; );';
  const wrongSpace = `<style>${GAMES.arena.tag}:not(:defined) { display: block; height: 99px }</style>`;
  const [shifted, stalled] = [
    await shift(GAMES.arena, wrongSpace),
    await loaderTask(GAMES.arena, stall),
  ];
  return [
    ...rows,
    { name: 'embed.bare.shift', value: await shift(GAMES.arena, ''), unit: 'score' },
    { name: 'embed.spoilt.shift', value: shifted, unit: 'score', atLeast: 0.01 },
    { name: 'embed.spoilt.loader', value: stalled, unit: 'ms', atLeast: LONG_TASK_MS },
  ];
}

/** Each game in an article on a second origin, on 4G with the CPU slowed four times. */
export const embedRows = (): Promise<Row[]> =>
  withServer((url) => withBrowser((browser) => rowsOn(browser, url)));
