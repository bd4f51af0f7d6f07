import type { Page } from 'playwright-core';
import { withServer } from './server.ts';
import { weigh } from './shell-heap.ts';
import { phoneAtHome, withBrowser } from './shell-phone.ts';

/** What the page gained between the end of the warm-up and the last removal. */
export interface MountFigures {
  tag: string;
  kilobytesEach: number;
  nodes: number;
  listeners: number;
  /** Still open at the end. */
  sockets: number;
}

/** By then the scripts are loaded and the hot ones compiled. */
const WARM_UP = 30;

/** A mount finds its way back to what an earlier one began, or else presses this button. */
const GAMES = [
  { tag: 'jogadas-machine', button: 'SORTEAR', part: '.chip' },
  { tag: 'penalty-arena', button: 'Jogar contra o robô', part: 'arena-match' },
  { tag: 'fusion-board', button: 'JOGAR', part: 'fusion-grid' },
];

/** Runs in the page, so that the driver holds on to no element. */
const MOUNT = `window.mount = async (tag, part, label) => {
  const all = (root) => [...root.querySelectorAll('*')]
    .flatMap((it) => (it.shadowRoot ? [it, ...all(it.shadowRoot)] : it));
  const main = document.querySelector('main');
  main.replaceChildren(document.createElement(tag));
  const deadline = performance.now() + 30000;
  for (let pressAt = performance.now() + 1500; ; ) {
    await new Promise(requestAnimationFrame);
    if (all(main).some((it) => it.matches(part))) return main.replaceChildren();
    if (performance.now() > deadline) {
      const text = all(main).map((it) => it.innerText).join(' ').slice(0, 400);
      throw new Error(tag + ' never showed ' + part + ', but: ' + text);
    }
    if (performance.now() < pressAt) continue;
    const button = all(main).find((it) => it.matches('button') && it.textContent.includes(label));
    button?.click();
    if (button) pressAt = performance.now() + 5000;
  }
}`;

async function cycle(page: Page, game: (typeof GAMES)[number], times: number): Promise<void> {
  const mount = `mount(...${JSON.stringify([game.tag, game.part, game.button])})`;
  for (let i = 0; i < times; i++) await page.evaluate(mount);
  // A removed game waits a moment in case it is only being moved, and its sockets then close.
  await page.waitForTimeout(1500);
}

/** Puts each game on a page and takes it off in mid play, 200 times, on the real server. */
export const measureMounts = ({ quick = false } = {}): Promise<MountFigures[]> =>
  withServer((url) =>
    withBrowser(async (browser) => {
      const mounts = quick ? 20 : 200;
      const phone = await phoneAtHome(browser, url);
      const { page } = phone;
      let sockets = 0;
      page.on('websocket', (socket) => {
        sockets++;
        socket.on('close', () => sockets--);
      });
      await page.evaluate(`void (${MOUNT})`);
      const figures: MountFigures[] = [];
      for (const game of GAMES) {
        await cycle(page, game, WARM_UP);
        const warm = await weigh(phone);
        await cycle(page, game, mounts);
        const last = await weigh(phone);
        figures.push({
          tag: game.tag,
          kilobytesEach: ((last.mb - warm.mb) * 1000) / mounts,
          nodes: last.nodes - warm.nodes,
          listeners: last.listeners - warm.listeners,
          sockets,
        });
      }
      return figures;
    }),
  );
