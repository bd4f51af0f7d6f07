// The page's whole share of signing in: it sets `token`, and sets it again when asked.
import { PARTNER } from '../../partner/terms.ts';
import { byId, make, t } from '../kit/dom.ts';
import { ask } from './backend.ts';

const table = byId('table');

let isTapped = false;
table.addEventListener('click', () => (isTapped = true), { capture: true });

export const isSeated = (): boolean => table.querySelector('penalty-arena') !== null;

export function leaveTable(): void {
  table.querySelector('penalty-arena')?.remove();
  isTapped = false;
}

/** Before its first tap an arena has no socket to hear of new points, so it is opened again. */
export function showPoints(): void {
  if (!isTapped) leaveTable();
}

/** Opens the game as the café's member, or gives the open one a fresh token. */
export async function takeSeat(): Promise<void> {
  const token = await ask<string>('GET', '/token');
  const game = table.querySelector('penalty-arena') ?? make('penalty-arena');
  const attributes = {
    partner: PARTNER,
    token,
    lang: document.documentElement.lang,
    currency: t('Grãos', 'Beans'),
    logo: '/parceiro/logo.svg',
    'logo-alt': 'Café Tatu-Bola',
  };
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  if (!game.isConnected) table.append(game);
}
