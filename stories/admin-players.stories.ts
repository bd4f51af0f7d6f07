import PlayersPage from '../components/admin/players/page.ts';
import ReportsPage from '../components/admin/reports/page.ts';
import TicketsPage from '../components/admin/tickets/page.ts';
import { signedIn } from '../party/identity/testing/sign-in.ts';
import { complainAbout, named, staff, writeToSupport } from '../party/moderation/testing/staff.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Players' };

export const List = pageStory(PlayersPage, async (host) => {
  await signedIn(host, { sub: 'user-4821', nickname: 'Bia Goleira' });
  const { playerId } = await named(host, 'João Vítor');
  await staff(host, `players/${playerId}/suspend`, { reason: 'Cliente adulterado' });
});

export const Player = pageStory(PlayersPage, async (host) => {
  const ana = await named(host, 'Aninha');
  await ana.command({ type: 'shop.buy', sku: 'super-wall' });
  await ana.grant({ amount: 250, origin: 'earned', ref: 'promo-7' });
  return `#/demo/players/${ana.playerId}`;
});

export const Reports = pageStory(ReportsPage, async (host) => {
  await complainAbout(await named(host, 'João Vítor'));
});

export const Tickets = pageStory(TicketsPage, async (host) => {
  await writeToSupport(await named(host, 'Aninha'), 'O tabuleiro travou no meio da fase 12.');
});
