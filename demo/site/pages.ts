import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { duel } from './duel.ts';
import { GAMES } from './games.ts';
import { home } from './home.ts';
import { ENGLISH, PORTUGUESE } from './locale.ts';
import { partner } from './partner.ts';
import { playground } from './playground.ts';
import { privacy } from './privacy.ts';
import { gameShell, siteShell, type Markup } from './shell.ts';
import { terms } from './terms.ts';

/** Writes each page as plain HTML, once for each language that it has. */
export async function writePages(site: string): Promise<void> {
  const write = async (address: string, markup: Markup): Promise<void> => {
    await mkdir(path.join(site, address), { recursive: true });
    await writeFile(path.join(site, address, 'index.html'), (await markup).toString());
  };
  for (const locale of [PORTUGUESE, ENGLISH]) {
    for (const page of [home, duel, playground, partner].map((make) => make(locale))) {
      await write(locale.at(page.path), siteShell(page, locale));
    }
  }
  for (const page of [terms, privacy]) {
    await write(page.path, siteShell(page, PORTUGUESE, '/'));
  }
  for (const page of GAMES) await write(page.path, gameShell(page));
}
