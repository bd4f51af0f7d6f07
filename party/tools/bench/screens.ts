import type { Page } from 'playwright-core';
import { CREATURES } from '../../fusion/rules/dragon/creatures.ts';
import { EGGS } from '../../fusion/rules/hatch/egg.ts';
import { STAGES } from '../../fusion/rules/stages/index.ts';
import { easyStages } from '../../fusion/testing/player.ts';
import { DEMO_CONFIG } from '../../partners/protocol.ts';
import { median } from './median.ts';
import { asOperator, withServer } from './server.ts';
import {
  LOOKING_MS,
  phoneAtHome,
  SLOWDOWN,
  swapOnce,
  withBrowser,
  type Phone,
} from './shell-phone.ts';

/** A screen's element, and the buttons that lead to it from home. The last tap is the timed one. */
type Way = readonly [tag: string, ...buttons: RegExp[]];

const SCREENS = {
  map: ['fusion-map', /^Mapa/],
  dragons: ['fusion-collection', /^Dragões/],
  evolve: ['fusion-evolve', /^Dragões/, /^Evoluir/],
  eggs: ['fusion-hatchery', /^Ovos/],
  clan: ['fusion-clan', /^Clã/],
  store: ['fusion-store', /^Loja/],
  missions: ['fusion-missions', /^Missões/],
  daily: ['fusion-daily', /^Diário/],
  offer: ['fusion-offer', /^Oferta/],
  mirror: ['fusion-mirror', /^Evento/],
  ranking: ['fusion-ranking', /^Ranking/],
} satisfies Record<string, Way>;

/** Medians, in milliseconds, from the tap until the screen is drawn, with the CPU slowed four times. */
export type ScreenFigures = Record<keyof typeof SCREENS, number>;

/** The first offer comes after these. */
const STAGES_WON = 3;

const tap = (page: Page, name: RegExp): Promise<void> =>
  page.getByRole('button', { name }).first().tap();

/** Wins the first stages, and is given every creature and some of each egg. */
async function furnish({ page }: Phone, url: string): Promise<void> {
  for (let won = 0; won < STAGES_WON; won++) {
    await tap(page, won === 0 ? /^JOGAR/ : /^Próxima fase/);
    await page.getByRole('button', { name: /^Próxima fase/ }).waitFor({ state: 'hidden' });
    await swapOnce(page);
  }
  await page.getByRole('button', { name: /^Próxima fase/, disabled: false }).waitFor();
  const playerId = await page.evaluate<string>(
    "document.querySelector('fusion-board').client.me().then(({ value }) => value.playerId)",
  );
  for (const asset of [...CREATURES.map(({ id }) => id), ...EGGS]) {
    await asOperator(url, 'POST', `/players/${playerId}/grants`, { asset, amount: 2 });
  }
}

/** A script for the page, which times from inside so that the driver's own delays stay out. */
const stopwatchFor = (tag: string): string => `void (window.opened = Promise.all([
  new Promise((resolve) => addEventListener('click', (it) => resolve(it.timeStamp), true)),
  customElements.whenDefined('${tag}').then(({ prototype }) => new Promise((resolve) => {
    const { firstUpdated } = prototype;
    prototype.firstUpdated = function (changes) {
      firstUpdated.call(this, changes);
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
    };
  })),
]))`;

/** On a page that is loaded anew, so that no screen gains from the one before it. */
async function timeOpening({ page, devtools }: Phone, [tag, ...buttons]: Way): Promise<number> {
  await devtools.send('Network.clearBrowserCache');
  await page.reload();
  await page.getByRole('button', { name: /^JOGAR/ }).waitFor();
  // The first touch starts the sound, and home fetches the screens ahead while it is looked at.
  await page.locator('fusion-home .banner').tap({ force: true });
  await page.waitForTimeout(LOOKING_MS);
  for (const [i, button] of buttons.entries()) {
    await page.waitForTimeout(LOOKING_MS);
    if (i === buttons.length - 1) {
      await devtools.send('Emulation.setCPUThrottlingRate', SLOWDOWN);
      await page.evaluate(stopwatchFor(tag));
    }
    await tap(page, button);
  }
  await page.locator(tag).waitFor({ state: 'attached' });
  const [tapped, drawn] = await page.evaluate<[number, number]>('opened');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return drawn - tapped;
}

/** Each screen's first opening, for a player with the whole collection, on the real server. */
export const measureScreens = ({ quick = false } = {}): Promise<ScreenFigures> =>
  withServer(async (url) => {
    const stages = [...easyStages(STAGES_WON), ...STAGES.slice(STAGES_WON)];
    const config = { ...DEMO_CONFIG, fusion: { stages } };
    await asOperator(url, 'PUT', '', { origins: ['*'], config });
    return withBrowser(async (browser) => {
      const phone = await phoneAtHome(browser, url);
      await furnish(phone, url);
      const figures: [string, number][] = [];
      for (const [name, way] of Object.entries<Way>(SCREENS)) {
        const times: number[] = [];
        while (times.length < (quick ? 1 : 3)) times.push(await timeOpening(phone, way));
        figures.push([name, median(times)]);
      }
      return Object.fromEntries(figures) as ScreenFigures;
    });
  });
