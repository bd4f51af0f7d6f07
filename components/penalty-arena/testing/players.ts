import type { MemoryHost } from '../../../party/platform/hosts/memory.ts';
import type { Transport } from '../../client/index.ts';
import { device } from '../../client/testing/device.ts';
import { button, mount, press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import type { PenaltyArena } from '../index.ts';
import '../index.ts';

export const STACKS = ['Esquerda', 'Centro', 'Direita'];

export const open = (transport: Transport, lang = ''): Promise<PenaltyArena> =>
  mount<PenaltyArena>('penalty-arena', { transport, lang });

/** The text of the first such part, or nothing if it is not on the screen. */
export const read = (root: Element, selector: string): string =>
  queryAll(root, selector).slice(0, 1).map(textOf).join('');

export const shows = (root: Element, words: string): Promise<unknown> =>
  until(() => textOf(root).includes(words));

export const playable = (root: Element): string[] =>
  STACKS.filter((name) => button(root, name)?.matches(':enabled'));

export async function playCard(root: Element, name: string): Promise<void> {
  await press(root, name);
  await press(root, 'Jogar carta');
}

/** Two players at the start of a match. */
export async function pair(
  host: MemoryHost,
): Promise<{ kicker: PenaltyArena; defender: PenaltyArena }> {
  const [first, second] = [await open(device(host)), await open(device(host))];
  await press(first, 'Jogar online');
  await press(second, 'Jogar online');
  const kicker = await until(() => [first, second].find((it) => playable(it).length));
  const defender = kicker === first ? second : first;
  await shows(defender, 'escolhe o chute');
  return { kicker, defender };
}
