import type { Page } from 'playwright-core';
import { easyStages } from '../../fusion/testing/player.ts';
import { DEMO_CONFIG } from '../../partners/protocol.ts';
import { asOperator, withServer } from './server.ts';
import { phoneAtHome, swapOnce, withBrowser, type Phone } from './shell-phone.ts';

export interface HeapFigures {
  /** Megabytes of script heap at home, after the first few stages and after the last. */
  warmMb: number;
  lastMb: number;
  /** The DOM nodes, attached or not, that were gained between the two. */
  nodesGained: number;
  stages: number;
}

/** By then every script, sprite and sound that a stage needs has been loaded. */
const WARM_UP = 5;

/** Stages that one swap wins, all in one world, so that no new scenery counts as growth. */
async function shortenStages(url: string, count: number): Promise<void> {
  const fusion = {
    stages: easyStages(count + 1),
    campaign: { stagesPerWorld: count + 1, creatureGates: {} },
    energy: { stageCost: 0 },
  };
  await asOperator(url, 'PUT', '', { origins: ['*'], config: { ...DEMO_CONFIG, fusion } });
}

async function winStage(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'JOGAR' }).click();
  await swapOnce(page);
  await page.getByRole('button', { name: 'Próxima fase' }).waitFor();
  await page.getByRole('button', { name: 'Início' }).click();
  await page.getByRole('button', { name: 'JOGAR' }).waitFor();
}

export async function weigh({
  devtools,
}: Phone): Promise<Record<'mb' | 'nodes' | 'listeners', number>> {
  // What a finaliser releases only goes in the next collection.
  for (let i = 0; i < 3; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  return { mb: usedSize / 1e6, nodes, listeners };
}

/** Plays 30 stages, each from home to its victory and back, with every animation on. */
export const measureHeap = ({ quick = false } = {}): Promise<HeapFigures> =>
  withServer(async (url) => {
    const stages = quick ? WARM_UP + 3 : 30;
    await shortenStages(url, stages);
    return withBrowser(async (browser) => {
      const phone = await phoneAtHome(browser, url);
      for (let stage = 1; stage <= WARM_UP; stage++) await winStage(phone.page);
      const warm = await weigh(phone);
      for (let stage = WARM_UP + 1; stage <= stages; stage++) await winStage(phone.page);
      const last = await weigh(phone);
      return { warmMb: warm.mb, lastMb: last.mb, nodesGained: last.nodes - warm.nodes, stages };
    });
  });
