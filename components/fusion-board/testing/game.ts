import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import { configure, type Guest } from '../../../party/testing/arcade.ts';
import type { Transport } from '../../client/index.ts';
import { playerDevice } from '../../client/testing/device.ts';
import type { Game } from '../game.ts';
import type { FusionScreen } from '../screen.ts';

export interface Arrangement {
  /** The partner's whole configuration, such as `{ fusion: { stages } }`. */
  config?: Record<string, unknown>;
  /** Acts as the player, who has accepted the terms, before the game opens. */
  prepare?: (guest: Guest, host: MemoryHost) => unknown;
}

/** A device whose player has accepted the terms. */
export async function arrange(
  host: MemoryHost,
  { config, prepare }: Arrangement,
): Promise<{ guest: Guest; transport: Transport }> {
  if (config) await configure(host, config);
  const player = await playerDevice(host);
  await player.guest.command({ type: 'consent.accept' });
  await prepare?.(player.guest, host);
  return player;
}

/** The `Game` inside a `<fusion-board>`, once it has booted. */
export async function gameOf(element: Element): Promise<Game> {
  const screen = element.shadowRoot?.querySelector<FusionScreen>('fusion-frame, fusion-play');
  if (screen) return screen.game;
  await new Promise(requestAnimationFrame);
  if (!element.isConnected) throw new Error('The game never booted.');
  return gameOf(element);
}
