import { chromium, type Page } from 'playwright-core';
import { BEATS } from '../../../components/penalty-arena/pitch/beats.ts';
import { BROWSER_ARGS, browserPath } from '../browser.ts';
import { revealFrames, REVEAL_MARK, type TraceEvent } from './reveal-frames.ts';
import { withServer } from './server.ts';

export interface RevealFigures {
  /** Of the 60 Hz frames in a reveal, the share that reached the screen, from 0 to 1. */
  onTime: number;
  /** The share in which the main thread could have answered a tap, by `requestAnimationFrame`. */
  responsive: number;
  reveals: number;
}

const SLOWDOWN = 4;
const CATEGORIES = ['blink.user_timing', 'disabled-by-default-devtools.timeline.frame'];

/** Marks the trace at the next kick, and counts the main thread's frames while it is shown. */
const WATCH_KICK = `new Promise((resolve) => document.addEventListener('arena-kick', () => {
  const end = performance.mark('${REVEAL_MARK}').startTime + ${BEATS.end * 1000};
  let frames = 0;
  const count = (now) => now < end ? (frames++, requestAnimationFrame(count)) : resolve(frames);
  requestAnimationFrame(count);
}, { once: true }))`;

async function playKick(page: Page): Promise<number> {
  const stacks = page.getByRole('button', { name: /Esquerda|Centro|Direita/, disabled: false });
  await stacks.first().click();
  const [frames] = await Promise.all([
    page.evaluate<number>(WATCH_KICK),
    page.getByRole('button', { name: 'Jogar carta' }).click(),
  ]);
  return frames;
}

/**
 * Plays a bot on the real server, at 375 by 667 with the CPU slowed four times. A reveal is the
 * 2.4 s from the `arena-kick` event, so the work of setting its scene counts against it.
 */
export const measureReveal = ({ quick = false } = {}): Promise<RevealFigures> =>
  // No match is decided before its sixth kick.
  withServer((url) => watch(url, quick ? 2 : 6));

async function watch(url: string, reveals: number): Promise<RevealFigures> {
  const browser = await chromium.launch({ executablePath: browserPath(), args: BROWSER_ARGS });
  try {
    const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
    await page.goto(`${url}/arena/`);
    await page.getByRole('button', { name: 'Jogar contra o robô' }).click();
    await page.locator('arena-hand').waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await browser.startTracing(page, { categories: CATEGORIES });
    let answered = 0;
    for (let i = 0; i < reveals; i++) answered += await playKick(page);
    const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
    const { due, shown } = revealFrames(trace.traceEvents, BEATS.end);
    return { onTime: shown / due, responsive: Math.min(1, answered / due), reveals };
  } finally {
    await browser.close();
  }
}
