import { median } from './median.ts';
import { withServer } from './server.ts';
import {
  DRAWN_AFTER,
  FOUR_G,
  LOOKING_MS,
  phoneAtHome,
  SLOWDOWN,
  withBrowser,
  type Phone,
} from './shell-phone.ts';

/** Medians, in milliseconds, with the CPU slowed four times. */
export interface ShellFigures {
  /** From the request for the page until home is drawn, on 4G with an empty cache. */
  playableMs: number;
  /** From a tap on the map's bottom bar until home is drawn again. */
  homeMs: number;
}

async function timeBoot({ page, devtools }: Phone, url: string): Promise<number> {
  await page.goto('about:blank');
  await devtools.send('Network.clearBrowserCache');
  await page.goto(`${url}/fusion/`, { waitUntil: 'commit' });
  return page.evaluate<number>('homeDrawn');
}

async function timeReturn({ page }: Phone): Promise<number> {
  await page.getByRole('button', { name: /^Mapa/ }).tap();
  await page.getByRole('button', { name: /^Fase 1\b/ }).waitFor();
  await page.waitForTimeout(LOOKING_MS);
  await page.evaluate(`void (window.returned = Promise.all([
    new Promise((resolve) => addEventListener('click', (it) => resolve(it.timeStamp), true)),
    drawnAfter('home_open'),
  ]))`);
  await page.getByRole('button', { name: /^Início/ }).tap();
  const [tapped, drawn] = await page.evaluate<[number, number]>('returned');
  return drawn - tapped;
}

async function medianOf(rounds: number, time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < rounds) times.push(await time());
  return median(times);
}

/** A returning player on the demo's page, on the real server. */
export const measureShell = ({ quick = false } = {}): Promise<ShellFigures> =>
  withServer((url) =>
    withBrowser(async (browser) => {
      const rounds = quick ? 1 : 5;
      const phone = await phoneAtHome(browser, url);
      await phone.page.addInitScript(`${DRAWN_AFTER} window.homeDrawn = drawnAfter('home_open');`);
      await phone.devtools.send('Network.enable');
      await phone.devtools.send('Network.emulateNetworkConditions', FOUR_G);
      await phone.devtools.send('Emulation.setCPUThrottlingRate', SLOWDOWN);
      return {
        playableMs: await medianOf(rounds, () => timeBoot(phone, url)),
        homeMs: await medianOf(rounds, () => timeReturn(phone)),
      };
    }),
  );
