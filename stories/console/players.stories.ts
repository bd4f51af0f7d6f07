import type { Meta } from '@storybook/web-components-vite';
import { signedIn } from '../../party/identity/testing/sign-in.ts';
import {
  complainAbout,
  named,
  staff,
  writeToSupport,
} from '../../party/moderation/testing/staff.ts';
import { emptyStory, pageStory } from '../kit/console.ts';

export default { title: 'Console/Players' } satisfies Meta;

export const List = pageStory('players', 'admin-players', async (host) => {
  await signedIn(host, { sub: 'user-4821', nickname: 'Bia Goleira' });
  const { playerId } = await named(host, 'João Vítor');
  await staff(host, `players/${playerId}/suspend`, { reason: 'Cliente adulterado' });
});

export const Player = pageStory('players', 'admin-ledger', async (host) => {
  const ana = await named(host, 'Aninha');
  await ana.command({ type: 'shop.buy', sku: 'super-wall' });
  await ana.grant({ amount: 250, origin: 'earned', ref: 'promo-7' });
  return `#/demo/players/${ana.playerId}`;
});

export const Reports = pageStory('reports', 'admin-reports', async (host) => {
  await complainAbout(await named(host, 'João Vítor'));
});

export const Tickets = pageStory('tickets', 'admin-tickets', async (host) => {
  await writeToSupport(await named(host, 'Aninha'), 'O tabuleiro travou no meio da fase 12.');
});

export const NoPlayers = emptyStory('players');
export const NoReports = emptyStory('reports');
export const NoTickets = emptyStory('tickets');
