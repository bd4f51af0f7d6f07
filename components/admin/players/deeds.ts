import type { Dossier } from '../../../party/moderation/protocol.ts';
import { saveFile, type AdminPage } from '../kit/index.ts';
import { nameOf } from './name.ts';
import type { Strings } from './strings.ts';

type Page = AdminPage<Strings>;

/** Asks why, and then does it. It gives nothing if the dialog was dismissed. */
export function askTo(
  deed: 'suspend' | 'lift' | 'export' | 'erase',
  page: Page,
  player: Dossier,
): Promise<object | undefined> {
  const { action, ...words } = page.t[deed];
  return page.ask<object>({
    ...words,
    action,
    title: `${action}: ${nameOf(player, page.language)}`,
    isDangerous: deed === 'suspend' || deed === 'erase',
    run: ({ reason }) => page.api.post(page.path('players', player.playerId, deed), { reason }),
  });
}

export async function askToExport(page: Page, player: Dossier): Promise<void> {
  const data = await askTo('export', page, player);
  if (!data) return;
  const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
  saveFile(file, `player-${player.playerId}.json`);
}

export async function askToErase(page: Page, player: Dossier): Promise<void> {
  if (await askTo('erase', page, player)) page.go(page.link('players'));
}
