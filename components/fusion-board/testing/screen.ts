import type { Slide } from '../../../party/fusion/rules/board.ts';
import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import { testArcade, type Guest } from '../../../party/testing/arcade.ts';
import type { Transport } from '../../client/index.ts';
import { mount, queryAll, record, until } from '../../core/testing/dom.ts';
import type { Game } from '../game.ts';
import type { FusionBoard } from '../index.ts';
import '../index.ts';
import type { PageName } from '../pages.ts';
import { arrange, gameOf, type Arrangement } from './game.ts';

export interface Opening extends Arrangement {
  page?: PageName;
  /** Of the tag, such as `ads` or `lang`. */
  properties?: Partial<FusionBoard>;
  width?: number;
}

export interface Visit {
  element: FusionBoard;
  game: Game;
  host: MemoryHost;
  guest: Guest;
  transport: Transport;
  /** Every `vira-analytics` event since the boot. */
  analytics: unknown[];
}

/** The real element on the in-memory server, booted, for a player who has accepted the terms. */
export async function openGame({
  page,
  properties,
  width,
  ...arrangement
}: Opening = {}): Promise<Visit> {
  const host = testArcade();
  const { guest, transport } = await arrange(host, arrangement);
  const element = await mount<FusionBoard>('fusion-board', { transport, ...properties }, width);
  const game = await gameOf(element);
  const analytics = record(element, 'vira-analytics');
  await until(() => typeof game.me?.home.lastBootAt === 'number');
  if (page) {
    game.go(page);
    await until(() => game.navigation.page?.hasUpdated);
  }
  return { element, game, host, guest, transport, analytics };
}

export const cells = (game: Element): HTMLElement[] => queryAll(game, '[role="gridcell"]');

export const labels = (game: Element): (string | null)[] => cells(game).map((it) => it.ariaLabel);

export function tapSwap(game: Element, { from, to }: Slide): void {
  const all = cells(game);
  for (const cell of [from, to]) all[cell]?.click();
}

/** Lets every element render what it has been told. */
export const rendered = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
