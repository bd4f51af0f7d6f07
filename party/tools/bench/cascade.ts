import type { Browser, Page, WebSocketRoute } from 'playwright-core';
import { longMoves, type LongMove } from './cascade-move.ts';
import { withServer } from './server.ts';
import { phoneAtHome, SLOWDOWN, withBrowser } from './shell-phone.ts';

export interface CascadeFigures {
  /** Of the 60 Hz frames due, the share that the main thread drew, by `requestAnimationFrame`. */
  onTime: number;
  seconds: number;
}

const THINKING_MS = 3000;
const FRAME_MS = 1000 / 60;

/** Counts frames from the next swap until the board is at rest. */
const WATCH = `window.cascade = new Promise((resolve) => grid.addEventListener('swap', () => {
  const start = performance.now();
  let [drawn, isOver] = [0, false];
  grid.addEventListener('picture', ({ detail }) => (isOver ||= !detail.step));
  const count = () => {
    if (isOver) return resolve({ drawn, ms: performance.now() - start });
    drawn++;
    requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}, { once: true })); undefined`;

/** Stands in for the run's room, whose seed is secret, and tells the page of one long move. */
class Prompter {
  #socket?: WebSocketRoute;

  constructor(public move: LongMove) {}

  readonly serve = (socket: WebSocketRoute): void => {
    this.#socket = socket;
    this.#send({ type: 'ready', now: Date.now() });
    this.deal();
    socket.onMessage((text) => {
      const { type, seq } = JSON.parse(String(text)) as { type: string; seq?: number };
      if (type !== 'run.swap') return this.#send({ type: 'pong', now: Date.now() });
      this.#send({ type: 'run.state', view: this.move.after, steps: this.move.steps });
      this.#send({ type: 'ack', seq, result: null });
    });
  };

  deal(): void {
    this.#send({ type: 'run.state', view: this.move.before, steps: [] });
  }

  #send(message: object): void {
    this.#socket?.send(JSON.stringify(message));
  }
}

interface Count {
  drawn: number;
  ms: number;
}

async function watch(page: Page, { swap }: LongMove): Promise<Count> {
  const cells = page.getByRole('gridcell');
  await page.waitForTimeout(THINKING_MS);
  const { x = 0, y = 0 } = (await cells.nth(swap.to).boundingBox()) ?? {};
  await cells.nth(swap.from).tap();
  await page.evaluate(WATCH);
  // By its place, since a locator's own checks would run in the page during the first frames.
  await page.touchscreen.tap(x + 10, y + 10);
  return page.evaluate<Count>('cascade');
}

/** Plays long cascades in the real page, at 375 by 667 with the CPU slowed four times. */
export const measureCascade = ({ quick = false } = {}): Promise<CascadeFigures> =>
  withServer((url) => withBrowser((browser) => play(browser, url, quick ? 1 : 4)));

async function play(browser: Browser, url: string, cascades: number): Promise<CascadeFigures> {
  const { page, devtools } = await phoneAtHome(browser, url);
  const moves = longMoves();
  const prompter = new Prompter(moves.next().value);
  await page.routeWebSocket(/\/parties\/run\//, prompter.serve);
  // Sockets are only routed in a page that loads afterwards.
  await page.reload();
  await page.getByRole('button', { name: 'JOGAR' }).tap();
  await page.getByRole('button', { name: 'Fechar o tutorial' }).tap();
  await page.locator('fusion-grid').evaluate((grid) => void Object.assign(globalThis, { grid }));
  await devtools.send('Emulation.setCPUThrottlingRate', SLOWDOWN);
  const counts: Count[] = [];
  while (counts.push(await watch(page, prompter.move)) < cascades) {
    prompter.move = moves.next().value;
    prompter.deal();
  }
  const total = (key: keyof Count): number => counts.reduce((sum, count) => sum + count[key], 0);
  return {
    onTime: Math.min(1, (total('drawn') * FRAME_MS) / total('ms')),
    seconds: total('ms') / 1000,
  };
}
